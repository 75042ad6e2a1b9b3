// The landing page. It uses the pet only as any site can: through the script tag's public interface.
import './demo/styles/index.css';
import { setUpGifts } from './demo/gifts';
import { setUpHome } from './demo/home';
import { setUpLoader } from './demo/loader';
import { find } from './demo/page';
import { setUpPlay } from './demo/play';
import { setUpQuiz } from './demo/quiz';
import { setUpTagForm } from './demo/tag';
import { setUpTheatre } from './demo/theatre';

setUpTagForm();

await customElements.whenDefined('garden-pet');
const pet = find('#pim', 'garden-pet');
await pet.ready;
setUpHome(pet);
setUpPlay(pet);
setUpTheatre();
setUpGifts(pet);
setUpQuiz(pet);
setUpLoader(pet);
