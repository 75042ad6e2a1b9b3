// From what a site names (an address, #id or an object) to a checked pet file with its art decoded.
import { GardenlingError } from '../../public/errors';
import { whenParsed } from '../base/tasks';
import { PetArt } from './art';
import { type Checker, describeProblem, type ImageReport, type Problem, type Verdict } from './checker';
import { attempt, download, explain, LoadFailure } from './download';
import { cutDrawing } from './drawing';
import { loadImages, type Picture, withSamples } from './images';

/** An address, `#id`, JSON text, its bytes or an object. Null loads a skin alone. */
export type PetSource = string | Uint8Array | object | null;

export interface LoadOptions {
  /** The address of a sheet or of any picture, for a file with no art of its own. */
  skin?: string | null;
  /** What the images of a source with no address of its own are relative to; the page by default. */
  base?: string;
  /** Where `#id` is looked for before the document: the element's shadow root, say. */
  root?: Node;
  /** Aborting stops every download and timer, and rejects with the signal's reason. */
  signal?: AbortSignal;
  /** What the checker must wait for. The downloads do not, so that their timeouts and its own run together. */
  beforeVerdict?: () => Promise<void>;
}

export interface LoadedPet {
  /** Empty if the file gives none. */
  name: string;
  /** False when it runs the built-in graph. */
  hasOwnGraph: boolean;
  warnings: Problem[];
  /** Null when the built-in pet is drawn. */
  art: PetArt | null;
  /** Makes it the file that the core read last. Call it just before `usePetFile`, with no await between. */
  select(): void;
}

function refusal(problems: Problem[], source: PetSource): GardenlingError {
  const named = typeof source === 'string' && !isJsonText(source) ? ` ${source.slice(0, 200)}` : '';
  const lines = problems.filter(({ severity }) => severity === 'error').map(describeProblem);
  const message = [`The pet file${named} cannot be used.`, ...lines.slice(0, 10)].join('\n');
  return new GardenlingError('bad-pet-file', message, problems);
}

const isJsonText = (text: string) => /^\s*\{/.test(text);

async function textOfElement(id: string, root?: Node): Promise<string> {
  // The element may be further down, or only half parsed.
  await whenParsed();
  const element = (root instanceof ShadowRoot && root.getElementById(id)) || document.getElementById(id);
  if (element) return element.textContent;
  throw new LoadFailure(
    'no-element',
    'No element has this id. Add a <script type="application/json"> with it.',
  );
}

export async function read(
  source: PetSource,
  options: LoadOptions,
): Promise<{ bytes: Uint8Array; finalUrl?: string }> {
  if (source instanceof Uint8Array) return { bytes: source };
  let text;
  if (typeof source !== 'string') text = JSON.stringify(source ?? {});
  else if (source.startsWith('#')) text = await textOfElement(source.slice(1), options.root);
  else if (!source || isJsonText(source)) text = source;
  else {
    const url = new URL(source, document.baseURI);
    return attempt(options.signal, (shared) =>
      download(url, shared).catch(async (error: unknown) => {
        throw await explain(error, url, shared);
      }),
    );
  }
  return { bytes: new TextEncoder().encode(text) };
}

/** Gets a file and its images, and has them checked. Rejects if the file cannot be had. */
export async function readAndCheck<
  Result extends Pick<Verdict, 'isDrawing' | 'unmeasured' | 'unsampled' | 'ok'>,
>(
  check: (bytes: Uint8Array, request: { skin: string; images: ImageReport[]; sampled: number }) => Result,
  source: PetSource,
  options: LoadOptions,
  skin = '',
): Promise<{ verdict: Result; pictures: Picture[]; select: () => Result }> {
  let file: Awaited<ReturnType<typeof read>>;
  try {
    // The skin is relative to the page, wherever the file is.
    skin &&= new URL(skin, document.baseURI).href;
    file = await read(source, options);
  } catch (error) {
    options.signal?.throwIfAborted();
    const { code, message } =
      error instanceof LoadFailure
        ? error
        : {
            code: 'bad-source',
            message: 'This is neither a valid address nor an object that JSON can hold.',
          };
    throw refusal([{ severity: 'error', code, path: '$', node: null, message }], source);
  }

  const { finalUrl } = file;
  let { bytes } = file;
  let images: ImageReport[] = [];
  let pictures: Picture[] = [];
  const select = () => check(bytes, { skin, images, sampled: bytes.length - file.bytes.length });
  let verdict = select();
  if (verdict.unmeasured.length > 0) {
    const base = finalUrl && !finalUrl.startsWith('blob:') ? finalUrl : (options.base ?? document.baseURI);
    // petdex's site serves a sheet under another name than its pet.json gives.
    const [, hosted] = /\/petjson([\w-]*)\.json/.exec(base) ?? [];
    const unmeasured = verdict.unmeasured.map((address) =>
      hosted === undefined ? address : address.replace(/^spritesheet\./, `sprite${hosted}.`),
    );
    const loaded = await attempt(options.signal, (shared) => loadImages(unmeasured, base, shared));
    ({ reports: images, pictures } = loaded);
    verdict = select();
    if (verdict.isDrawing) {
      // A frame that will not decode gives the report of a damaged image.
      images[0] = await cutDrawing(pictures, loaded.first).catch(() => ({}));
      verdict = select();
    }
    if (verdict.ok && verdict.unsampled) bytes = withSamples(bytes, verdict.unsampled, pictures);
  }
  if (options.beforeVerdict) verdict = await options.beforeVerdict().then(select);
  return { verdict, pictures, select };
}

/** Rejects with a `bad-pet-file` GardenlingError that holds every problem. */
export async function loadPetFile(
  check: Checker,
  given: PetSource,
  options: LoadOptions = {},
): Promise<LoadedPet> {
  let skin = options.skin?.trim() ?? '';
  let source = given instanceof URL ? given.href : typeof given === 'string' ? given.trim() : given;
  // petdex hands out a pet.json beside each sheet, and either is a fair guess for `skin`.
  if (source === null && /\.json$/i.test(skin)) [source, skin] = [skin, ''];

  const { verdict, pictures, select } = await readAndCheck(check, source, options, skin);
  const { ok, problems, name, hasOwnGraph, sprites } = verdict;
  const art = new PetArt(sprites, pictures);
  if (!ok) art.dispose();
  options.signal?.throwIfAborted();
  if (!ok) throw refusal(problems, source ?? skin);
  return { name, hasOwnGraph, warnings: problems, art: sprites.length > 0 ? art : null, select };
}
