import type { SourcePage } from '../campaign/page.ts';

const plainLine = /^["']?draft["']?\s*:\s*["']?\w+["']?\s*$/i;
const draftValue = /(?<=\bdraft["']?\s*:(?:\s|#.*)*["']?)(?:true|yes|y|on)\b/i;

/** A draft's file, as it was saved, without its `draft`. Every other character stays, line ends too. */
export function undraft(saved: string, page: SourcePage): string {
  const lines = saved.split(/(?<=\n|\r(?!\n))/);
  const at = page.placeOf('draft').line - 1;
  if (plainLine.test(lines[at]?.trim() ?? '')) return lines.toSpliced(at, 1).join('');
  // The line holds something else as well, such as the GM's comment.
  return lines.slice(0, at).join('') + lines.slice(at).join('').replace(draftValue, 'false');
}
