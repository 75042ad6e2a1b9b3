// The finished files, and the tag that loads them.
import { useMemo, useState } from 'react';
import { MAX_FILE_MEGABYTES } from '../../../web/generated/catalogue';
import { report } from '../check/report';
import { HuntStep } from '../home/hunt';
import { EMBED } from '../model/embed';
import { type Package, packageOf, tagFor } from '../model/exporting';
import { counted } from '../model/fields';
import { huntedGifts } from '../model/home-edits';
import { hasGarden, hasHome, nameOf, withGarden } from '../model/pet';
import { useStore } from '../model/store';
import { edit, usePet } from '../model/work';
import { Dialog } from './dialog';
import { download } from './download';
import { Icon } from './icon';
import { Switch } from './inputs';

const offer = (name: string, content: () => BlobPart, note: string) => (
  <p key={name}>
    <button type="button" className="primary" onClick={() => download(name, content())}>
      <Icon name="download" />
      Download {name}
    </button>{' '}
    <small>{note}</small>
  </p>
);

function Downloads({ parts, zip }: Package) {
  if (zip) return offer(zip.name, zip.make, `Over ${MAX_FILE_MEGABYTES} MB, so its pictures lie beside it.`);
  return parts.map(({ name, text }) => offer(name, () => text, `${Math.ceil(text.length / 1024)} KB`));
}

export function ExportDialog({ onClose }: { onClose: () => void }) {
  const pet = usePet();
  const { findings, errors, homeErrors } = useStore(report);
  const misshapen = findings.find(({ code }) => code === 'bad-shape');
  const [isInline, setInline] = useState(false);
  const [isHunt, setHunt] = useState(true);
  const hasGifts = huntedGifts(pet).length > 0;
  const [copied, setCopied] = useState<{ tags: string; news: string }>();
  const { parts, zip } = useMemo(() => packageOf(pet), [pet]);
  const tags = tagFor(pet, parts, { isInline, isHunt });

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
      {errors + homeErrors > 0 && (
        <p className="finding error">
          {errors > 0 ? 'It will not run' : 'Part of its home is left out'} until you mend{' '}
          {counted(errors || homeErrors, 'error')}. You can still download it, to keep your work.
        </p>
      )}
      {misshapen && (
        <p className="finding warning">
          <b>{misshapen.sprite}</b> {misshapen.message}
        </p>
      )}
      <ol>
        <li>
          <h3>Download your pet</h3>
          <p>Its behaviour and its pictures are all there. Open it here to change it again.</p>
          <Downloads parts={parts} zip={zip} />
        </li>
        <li>
          <h3>{zip ? 'Unpack it' : 'Upload it'} beside your page</h3>
          <p>The script that brings it to life goes in the same folder.</p>
          {offer(EMBED.name, () => EMBED.text, 'One copy serves all your pets.')}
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
          {!hasHome(pet) && (
            <Switch
              label="With its house and garden in a corner"
              value={hasGarden(pet)}
              onChange={(on) => edit((current) => withGarden(current, on))}
            />
          )}
          <p className="help" role="status" hidden={pet.nodes.length === 0}>
            {hasGarden(pet)
              ? 'With a house, the graph runs only while the pet is out on the page. It starts there, but goes home to eat, sleep and play, and mostly stays while the garden is open.'
              : 'With no house, the pet is always on the page, and always runs the graph.'}
          </p>
          {hasGifts && (
            <Switch
              label="As a hunt: visitors find your gifts, and the pet earns none by itself"
              value={isHunt}
              onChange={setHunt}
            />
          )}
          {!zip && (
            <Switch
              label="With the pet inside the tag, so that it needs no file"
              value={isInline}
              onChange={setInline}
            />
          )}
          <button type="button" onClick={() => void copy()}>
            Copy the tag
          </button>{' '}
          <small role="status">{copied?.tags === tags && copied.news}</small>
        </li>
        {hasGifts && isHunt && <HuntStep pet={pet} />}
      </ol>
    </Dialog>
  );
}
