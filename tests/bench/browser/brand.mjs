// A site with as many gifts of its own as a home file may have, and as many marked elements.
import { squareImage } from '../../browser/engines/motion.mjs';

const IDS = Array.from({ length: 200 }, (_, index) => `own-${index}`);
const SPOTS = ['shelf', 'wall', 'floor', 'lawn'];

const pictureOf = (index) => `data:image/png;base64,${squareImage(8 + (index % 7)).toString('base64')}`;
const HOME = { gifts: IDS.map((id, index) => ({ id, image: pictureOf(index), spot: SPOTS[index % 4] })) };

/** Goes at the end of a page, whose pet then has `home="#home"`. */
export const BRAND =
  `<script type="application/json" id="home">${JSON.stringify(HOME)}</script>` +
  IDS.map(
    (id, index) =>
      `<p data-pet-gift="${id}" data-pet-say="Found!" data-pet-on="${['click', 'view', 'hover'][index % 3]}">${id}</p>`,
  ).join('');
