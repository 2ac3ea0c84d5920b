import type { Hidden, Report } from './hidden.ts';
import { Rewrite, lastAtOrBefore } from './rewrite.ts';
import type { Tokens } from './tokens.ts';

/** What becomes of a secret: taken out, published like any text, or kept and marked for the GM. */
export type Fate = 'cut' | 'show' | 'mark';

interface Cut {
  rewrite: Rewrite;
  /** The secrets that were cut, and the outermost of those that were marked, in order. */
  removed: Hidden[];
  marked: Hidden[];
}

interface Cutting {
  fateOf(secret: Hidden): Fate;
  tokens: Tokens;
  report: Report;
  lineStarts(): number[];
}

const blockStart = /^\s*([-*+>#|`~]|\d+[.)]|<(Rule|Calculator|Table|Map|Pin|Byline|details)\b|\[\^)/i;

/** The text after the front matter without its comments and cut secrets, so that no parser ever sees them. */
export function cutHidden(
  text: string,
  from: number,
  hidden: Hidden[],
  { fateOf, tokens, report, lineStarts }: Cutting,
): Cut {
  const cut: Cut = { rewrite: new Rewrite(text), removed: [], marked: [] };
  cut.rewrite.replace(0, from, '');

  const lineAround = (start: number, end: number): { before: string; after: string; alone: boolean } => {
    const lines = lineStarts();
    const before = text.slice(lines[lastAtOrBefore(lines, start)], start);
    const after = text.slice(end, (lines[lastAtOrBefore(lines, end) + 1] ?? text.length + 1) - 1);
    return { before, after, alone: /^[\s>]*$/.test(before) && /^\s*$/.test(after) };
  };

  /** Takes the whole line when nothing else is on it, so that a table or list carries on across the cut. */
  const remove = (start: number, end: number, standIn: () => string): void => {
    const { before, after, alone } = lineAround(start, end);
    if (alone) return cut.rewrite.replace(start - before.length, end + after.length + 1, '');
    const isIndent = /^[\s>]*$/.test(before) && after.startsWith('  ');
    const doubled = start < end && /^\s?$/.test(before.slice(-1)) && after.startsWith(' ') && !isIndent;
    const replacement = standIn();
    cut.rewrite.replace(start, doubled && !replacement ? end + 1 : end, replacement);
  };

  const removeSecret = (secret: Hidden): void => {
    const { before, after, alone } = lineAround(secret.start, secret.end);
    const inner = text.slice(secret.innerStart, secret.innerEnd).replace(/\[\[.*?\]\]|\\\|/g, '');
    if (
      !alone &&
      !secret.isBlock &&
      /[|\n]/.test(inner) &&
      (/^[\s>]*\|/.test(before) || after.trimEnd().endsWith('|'))
    ) {
      const fix = 'Give each cell its own <Secret>. A secret first cell hides the whole row.';
      report(secret.start, 'This <Secret> runs across the cells of a table.', fix);
    }
    cut.removed.push(secret);
    remove(secret.start, secret.end, () => tokens.inline({ kind: 'gap', raw: '' }));
  };

  /** A marked secret has to be whole nodes of the tree, so its tags become empty lines or edges in the text. */
  const keepSecret = (secret: Hidden, marks: boolean, around: Hidden | undefined): void => {
    const inner = text.slice(secret.innerStart, secret.innerEnd);
    const asBlock = secret.isBlock || (blockStart.test(inner) && lineAround(secret.start, secret.end).alone);
    const removeTag = (start: number, end: number, next: Hidden | undefined): void => {
      if (start === end && (!marks || asBlock)) return;
      if (marks && lineAround(start, end).alone && !/^[\s>]*\|/.test(inner))
        cut.rewrite.replace(start, end, '');
      else
        remove(start, end, () =>
          marks && !asBlock ? tokens.inline({ kind: 'edge', raw: '', secret: next }) : '',
        );
    };
    if (marks) cut.marked.push(secret);
    removeTag(secret.start, secret.innerStart, secret);
    visit(secret.children, marks ? secret : around);
    removeTag(secret.innerEnd, secret.end, around);
  };

  const visit = (spans: Hidden[], around?: Hidden): void => {
    for (const span of spans) {
      const fate = span.kind === 'secret' ? fateOf(span) : undefined;
      if (!fate) remove(span.start, span.end, () => '');
      else if (fate === 'cut') removeSecret(span);
      else keepSecret(span, fate === 'mark' && !around, around);
    }
  };
  visit(hidden);
  return cut;
}
