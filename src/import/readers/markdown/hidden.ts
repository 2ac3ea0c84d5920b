import type { Root, RootContent } from 'mdast';
import type { Hidden } from '../../../campaign/dialect/hidden.ts';
import { Rewrite } from '../../../campaign/dialect/rewrite.ts';
import { flatten, nest } from '../../../campaign/dialect/signs/nest.ts';
import { within } from '../../../campaign/dialect/signs/scan.ts';
import type { Manuscript } from '../../manuscript.ts';
import { comment, secret } from '../../nodes.ts';
import { readSigns, spansInDoubt } from '../../privacy/doubts.ts';

/** Other programs' comments, and Reddit's spoiler lines. */
const foreignComment = /^(?:\/\*|\{[:%#>{]|<%|\[[^\]\n]{0,80}\]:\s*(?:#|<>)|\[\/\/\]|>!)/;

/**
 * Replaces secrets and comments whose marks parsing would break up by the placeholders that `hold` gives for them.
 * Labels, headings and callouts are left, to be found in the tree as in any other format.
 */
export function withoutHidden(
  typed: string,
  manuscript: Manuscript,
  hold: (node: RootContent) => string,
  parse: (text: string) => Root,
): string {
  const { hidden, signs } = readSigns(typed);
  const startOf = (at: number): string => typed.slice(at, at + 100);
  const fragile = signs.filter(
    ({ at, end, isInComment }) => end || isInComment || /^(?:[{!?:]|<\s*\/\s*s)/i.test(startOf(at)),
  );
  const unsure = spansInDoubt(typed, hidden, fragile, manuscript);
  const marked = flatten(hidden).filter(
    ({ kind, start, innerStart }) =>
      kind === 'comment' ||
      (kind === 'secret' && (start < innerStart || foreignComment.test(startOf(start)))),
  );
  const isUnsure = within(nest(unsure));
  const rewritten = new Rewrite(typed);
  for (const span of nest([...marked, ...unsure])) {
    const { kind, start, innerStart, end, innerEnd } = span;
    const isParsed =
      kind === 'secret' && start < innerStart && innerEnd < end && !isUnsure(start) && !isUnsure(end - 1);
    rewritten.replace(
      start,
      end,
      hold(isParsed ? secretFrom(typed, span, parse) : comment(wordsOf(typed.slice(innerStart, innerEnd)))),
    );
  }
  return rewritten.toString();
}

/** A comment's own words may mark the start of a range. */
function wordsOf(inner: string): string {
  return inner.replace(/^\[[^\]\n]*\]:\s*(?:#|<>)\s*[("'](.*)[)"']$|^\/\*(.*)\*\/$/s, '$1$2');
}

function secretFrom(
  typed: string,
  { start, innerStart, innerEnd }: Hidden,
  parse: (text: string) => Root,
): RootContent {
  const before = typed.slice(Math.max(0, start - 80), start);
  const margin =
    /(?<=^|\n)[ \t>]*(?:[-*+] |\d+[.)] )?(?=.*$)/.exec(before)?.[0].replace(/[^>\t]/g, ' ') ?? '';
  const inner = typed.slice(innerStart, innerEnd);
  const { children } = parse(
    inner.replaceAll(`\n${margin}`, '\n').replaceAll(`\n${margin.trimEnd()}\n`, '\n\n').trim(),
  );
  const [only, more] = children;
  if (only?.type !== 'paragraph' || more) return secret(children, true);
  const [lead = '', trail = ''] = [/^ /, / $/].map((space) => space.exec(inner)?.[0]);
  return secret([{ type: 'text', value: lead }, ...only.children, { type: 'text', value: trail }], false);
}
