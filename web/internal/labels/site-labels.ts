// The site's replacements for labels: those of the file that `labels` names, and over them those that the host gives.
import type { Labels } from '../../public/options';
import { unknownName, warn } from '../base/advice';
import type { Core } from '../core/core';
import type { Host } from '../engine/host';
import { describeProblem } from '../pet-file/checker';
import { read } from '../pet-file/load';
import { defaultLabels } from './labels';

function warnOfUnknown(labels: Labels): Labels {
  const known = Object.keys(defaultLabels);
  // A translation has the labels of the home too, which the page-only script lacks.
  for (const key of Object.keys(labels))
    if (WITH_HOME && !known.includes(key)) warn(unknownName(key, 'label', known));
  return labels;
}

/** A file that cannot be used gets a warning, and gives no labels. */
async function readFile(core: Core, { element, signal }: Host, source: string): Promise<Labels> {
  const complain = (problem: string) =>
    signal.aborted || warn(`In the labels of ${source.slice(0, 200)}: ${problem}`);
  try {
    const { bytes } = await read(source, { root: element.getRootNode(), signal });
    const { problems, texts = [] } = core.check(bytes, { texts: true });
    for (const problem of problems.slice(0, 5)) complain(describeProblem(problem));
    const labels: Record<string, string> = {};
    // An empty one is a text that is yet to be translated.
    for (let i = 0; i < texts.length; i += 2) if (texts[i + 1]) labels[texts[i]!.trim()] = texts[i + 1]!;
    delete labels.$comment;
    return warnOfUnknown(labels);
  } catch (error) {
    complain((error as Error).message);
    return {};
  }
}

export class SiteLabels {
  all: Labels = {};
  #given: Labels | undefined;
  #file = { source: '', labels: {} as Labels };

  constructor(
    private readonly core: Core,
    private readonly host: Host,
    private readonly changed: () => void,
  ) {}

  /** Takes the host's labels at once, and the file's when it has come. */
  async read(): Promise<void> {
    const { site, labels, signal } = this.host;
    if (labels !== this.#given) this.#given = warnOfUnknown(labels);
    if (site.labels !== this.#file.source) {
      // The old file's labels stay until the new one has come.
      const file = (this.#file = { source: site.labels, labels: site.labels ? this.#file.labels : {} });
      if (file.source) {
        this.#merge();
        file.labels = await readFile(this.core, this.host, file.source);
        if (file !== this.#file || signal.aborted) return;
      }
    }
    this.#merge();
  }

  #merge(): void {
    this.all = { ...this.#file.labels, ...this.#given };
    this.changed();
  }
}
