// Hydrates only once the pet is ready, which is the harder order.
import { hydrateRoot } from 'react-dom/client';
import { Page } from './page.jsx';

window.hydrationErrors = [];
window.serversHeading = document.querySelector('h1');
window.hydrated = window.Gardenling.pet.ready.then(() => {
  hydrateRoot(document, <Page />, {
    onRecoverableError: ({ message }) => window.hydrationErrors.push(message),
  });
});
