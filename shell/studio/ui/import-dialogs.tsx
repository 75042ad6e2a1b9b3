// Shows the question that an import is waiting on.
import { FORMAT_NAMES } from '../../../web/import';
import { type Asked, question } from '../import/questions';
import { useStore } from '../model/store';
import { CutDialog } from './cut-dialog';
import { Dialog } from './dialog';
import { PictureDialog } from './picture-dialog';
import { ReviewDialog } from './review-dialog';

function VariantDialog({ about: variants, answer }: Asked<'variant'>) {
  return (
    <Dialog title="Which one?" className="variants" onClose={() => answer()}>
      <p>These files hold {variants.length} pets or colours. Add them again for another.</p>
      <ul className="choices">
        {variants.map((variant) => (
          <li key={variant.name}>
            <button type="button" className="tile" onClick={() => answer(variant)}>
              <b>{variant.name}</b>
              <small>{FORMAT_NAMES[variant.format]}</small>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

export function ImportDialogs() {
  const asked = useStore(question);
  if (asked?.kind === 'variant') return <VariantDialog key={asked.number} {...asked} />;
  if (asked?.kind === 'review') return <ReviewDialog key={asked.number} {...asked} />;
  if (asked?.kind === 'picture') return <PictureDialog key={asked.number} {...asked} />;
  return asked && <CutDialog key={asked.number} {...asked} />;
}
