import { spliceBetween } from '../base/splice.ts';
import { diffRuns } from '../edition/views/difference/align.ts';
import { asEdited, linesOf } from './lines.ts';

const endOf = (line = ''): string | undefined => /\r?\n$|\r$/.exec(line.slice(-2))?.[0];

/** Edited text as it goes back into its file. The mark stays, each line keeps its end, and a new line takes its neighbour's. */
export function asSaved(edited: string, saved: string): string {
  const mark = saved.startsWith('\uFEFF') ? '\uFEFF' : '';
  if (!saved.includes('\r')) return mark + edited;
  const [old, now] = [linesOf(saved.slice(mark.length)), linesOf(edited)];
  const first = edited.slice(0, spliceBetween(asEdited(saved), edited).from).split('\n').length - 1;
  const usual = endOf(old[0]) ?? '\n';
  let end = endOf(old[first]) ?? endOf(old[first - 1]) ?? usual;
  const rest = diffRuns(old.slice(first), now.slice(first), asEdited).flatMap(({ before, after }) =>
    after.map((line, index) => line.replace('\n', (end = endOf(before[index]) ?? end))),
  );
  // An empty line's `\n` straight after a bare `\r` would be read as part of that.
  const lines = [...old.slice(0, first), ...rest];
  for (const [index, line] of lines.entries()) {
    if (line === '\n' && lines[index - 1]?.endsWith('\r')) lines[index] = '\r';
  }
  return mark + lines.join('');
}
