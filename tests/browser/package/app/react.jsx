// Gives a test ways to render a pet in strict mode, which mounts everything twice.
import { mount } from 'gardenling';
import { StrictMode, useEffect } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

const root = createRoot(document.getElementById('root'));
const render = (children) => flushSync(() => root.render(<StrictMode>{children}</StrictMode>));

window.mounts = 0;
function Mounted() {
  useEffect(() => {
    window.mounts++;
    const pet = mount({ name: 'Effie' });
    return () => pet.remove();
  }, []);
}

window.app = {
  renderElement: (props) => render(<garden-pet {...props} />),
  renderEffect: () => render(<Mounted />),
  renderNothing: () => render(null),
};
