import type { Hidden, Report } from './hidden.ts';
import type { Marked, SecretMark } from './nodes.ts';
import { Rewrite, lastAtOrBefore } from './rewrite.ts';
import type { Tokens } from './tokens.ts';

/** What becomes of a secret: taken out, published like any text, or kept with a mark. */
export type Fate = 'cut' | 'show' | SecretMark;

interface Cut {
  rewrite: Rewrite;
  /** Each in order. */
  removed: Hidden[];
  marked: Marked[];
}

interface Cutting {
  fates: Map<Hidden, Fate>;
  fenced: Set<number>;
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
  { fates, fenced, tokens, report, lineStarts }: Cutting,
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
  const keepSecret = (secret: Hidden, mark: SecretMark | undefined, around: Marked | undefined): void => {
    const marks = mark && { start: secret.start, end: secret.end, mark, around };
    const inner = text.slice(secret.innerStart, secret.innerEnd);
    const asBlock = secret.isBlock || (blockStart.test(inner) && lineAround(secret.start, secret.end).alone);
    // An empty line would end a table, and show in code.
    const isUnbroken = fenced.has(secret.start) || /^[\s>]*\||^\s*\n[^\n[]*\|/.test(inner);
    const removeTag = (start: number, end: number, next: Marked | undefined): void => {
      if (start === end && (!marks || asBlock)) return;
      if (marks && lineAround(start, end).alone && !isUnbroken) cut.rewrite.replace(start, end, '');
      else
        remove(start, end, () =>
          marks && !asBlock ? tokens.inline({ kind: 'edge', raw: '', secret: next }) : '',
        );
    };
    if (marks) cut.marked.push(marks);
    removeTag(secret.start, secret.innerStart, marks);
    visit(secret.children, marks ?? around);
    removeTag(secret.innerEnd, secret.end, around);
  };

  const visit = (spans: Hidden[], around?: Marked): void => {
    for (const span of spans) {
      const fate = span.kind === 'secret' ? (fates.get(span) ?? 'cut') : undefined;
      if (!fate) remove(span.start, span.end, () => '');
      else if (fate === 'cut') removeSecret(span);
      else keepSecret(span, fate === 'show' ? undefined : fate, around);
    }
  };
  visit(hidden);
  return cut;
}
