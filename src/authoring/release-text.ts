import type { SourcePage } from '../campaign/page.ts';

const plainLine = /^["']?draft["']?\s*:\s*["']?\w+["']?\s*$/i;
const draftValue = /(?<=\bdraft["']?\s*:(?:\s|#.*)*["']?)(?:true|yes|y|on)\b/i;
const emptyDate = /^(date:)[ \t]*(?=[\r\n])/i;

/** The latest day that has begun in every time zone. A later one would withhold an issue from a build further west. */
function dayEverywhere(): string {
  return new Date(Date.now() - 12 * 3_600_000).toISOString().slice(0, 10);
}

/**
 * A draft's file with the empty `date:` of `new issue` filled in, and no longer a draft. Every other character stays,
 * line ends too. `after` has lost its `draft` line, and `inPlace` keeps each line where the GM has it.
 */
export function releaseText(saved: string, page: SourcePage): { after: string; inPlace: string } {
  const lines = saved.split(/(?<=\n|\r(?!\n))/);
  if (page.kind === 'issue' && !page.fields.date) {
    const at = page.placeOf('date').line - 1;
    lines[at] = lines[at]?.replace(emptyDate, `$1 ${dayEverywhere()}`) ?? '';
  }
  const at = page.placeOf('draft').line - 1;
  const inPlace = lines.slice(0, at).join('') + lines.slice(at).join('').replace(draftValue, 'false');
  // The line stays if it holds something else as well, such as the GM's comment.
  const isPlain = plainLine.test(lines[at]?.trim() ?? '');
  return { after: isPlain ? lines.toSpliced(at, 1).join('') : inPlace, inPlace };
}
