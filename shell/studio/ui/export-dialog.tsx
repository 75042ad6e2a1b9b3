// The finished file, and the tag that loads it.
import { useMemo, useState } from 'react';
import { report } from '../check/report';
import { counted } from '../model/fields';
import { nameOf, type Pet, toText } from '../model/pet';
import { useStore } from '../model/store';
import { Dialog } from './dialog';
import { Icon } from './icon';
import { Switch } from './inputs';

/** Safe in an address and in an attribute. */
function slugOf(pet: Pet): string {
  const words = nameOf(pet)
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.join('-').slice(0, 40) ?? 'my-pet';
}

function tagsFor(slug: string, hasGarden: boolean, inlineText?: string): string {
  const script = (graph: string) =>
    `<script src="gardenling.js" data-graph="${graph}"${hasGarden ? '' : ' data-garden="none"'} defer></script>`;
  if (inlineText === undefined) return script(`${slug}.json`);
  // Left as it is, a "</script>" in a speech bubble would end the element.
  const json = inlineText.replaceAll('<', '\\u003c');
  return `${script(`#pet-${slug}`)}\n<script type="application/json" id="pet-${slug}">\n${json}</script>`;
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function ExportDialog({ onClose }: { onClose: () => void }) {
  const { pet, errors } = useStore(report);
  const [hasGarden, setGarden] = useState(true);
  const [isInline, setInline] = useState(false);
  const [copied, setCopied] = useState<{ tags: string; news: string }>();
  const text = useMemo(() => toText(pet), [pet]);
  const slug = slugOf(pet);
  const tags = tagsFor(slug, hasGarden, isInline ? text : undefined);

  async function copy() {
    try {
      await navigator.clipboard.writeText(tags);
      setCopied({ tags, news: 'Copied.' });
    } catch {
      setCopied({ tags, news: 'The browser would not copy it. Select the text and copy it yourself.' });
    }
  }

  return (
    <Dialog title={`Put ${nameOf(pet) || 'your pet'} on your site`} className="export" onClose={onClose}>
      {errors > 0 && (
        <p className="finding error">
          It will not run until you mend {counted(errors, 'error')}. You can still download it, to keep your
          work.
        </p>
      )}
      <ol>
        <li>
          <h3>Download your pet</h3>
          <p>One file holds its behaviour and its pictures. Open it here to change it again.</p>
          <button type="button" className="primary" onClick={() => download(`${slug}.json`, text)}>
            <Icon name="download" />
            Download {slug}.json
          </button>{' '}
          <small>{Math.ceil(text.length / 1024)} KB</small>
        </li>
        <li>
          <h3>Upload it beside your page</h3>
          <p>
            <a href="../gardenling.js" download>
              gardenling.js
            </a>{' '}
            goes in the same folder.
          </p>
        </li>
        <li>
          <h3>Paste this into the page</h3>
          <textarea
            aria-label="The tag"
            readOnly
            rows={3}
            value={tags}
            onFocus={(event) => event.target.select()}
          />
          <Switch label="With its house and garden in a corner" value={hasGarden} onChange={setGarden} />
          <Switch
            label="With the pet inside the tag, so that it needs no file"
            value={isInline}
            onChange={setInline}
          />
          <button type="button" onClick={() => void copy()}>
            Copy the tag
          </button>{' '}
          <small role="status">{copied?.tags === tags && copied.news}</small>
        </li>
      </ol>
    </Dialog>
  );
}
