// Reads the file that the `labels` attribute names.
import type { Labels } from '../../public/options';
import { warn } from '../base/advice';
import { loadCore } from '../core/core';
import { describeProblem } from '../pet-file/checker';
import { read } from '../pet-file/load';
import { checkedLabels } from './arguments';

/** A file that cannot be used gets a warning, and gives no labels. */
export async function readLabelFile(source: string, root: Node, signal: AbortSignal): Promise<Labels> {
  const complain = (problem: string) =>
    signal.aborted || warn(`In the labels of ${source.slice(0, 200)}: ${problem}`);
  try {
    const [{ bytes }, core] = await Promise.all([read(source, { root, signal }), loadCore()]);
    const { problems, texts = [] } = core.check(bytes, { texts: true });
    for (const problem of problems.slice(0, 5)) complain(describeProblem(problem));
    const labels: Record<string, string> = {};
    // An empty one is a text that is yet to be translated.
    for (let i = 0; i < texts.length; i += 2) if (texts[i + 1]) labels[texts[i]!.trim()] = texts[i + 1]!;
    delete labels.$comment;
    return checkedLabels(labels);
  } catch (error) {
    complain((error as Error).message);
    return {};
  }
}
