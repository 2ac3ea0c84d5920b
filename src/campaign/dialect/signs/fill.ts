import type { Hidden } from '../hidden.ts';
import { Rewrite } from '../rewrite.ts';
import { HIDDEN, TAG } from './lines.ts';
import type { Range } from './scan.ts';

/** Puts filler in place of what is hidden. */
export function fill(text: string, spans: Hidden[], keeps: (span: Hidden) => boolean): string {
  const filled = new Rewrite(text);
  const put = (start: number, end: number, filler: string, mark = ''): void =>
    filled.replace(start, end, mark.padEnd(end - start, filler));
  const visit = (span: Hidden): void => {
    if (span.kind === 'tag') return put(span.start, span.end, TAG);
    if (!keeps(span)) {
      return put(span.start, span.end, HIDDEN, markToKeep(text, span));
    }
    put(span.start, span.innerStart, TAG);
    span.children.forEach(visit);
    put(span.innerEnd, span.end, TAG);
  };
  spans.forEach(visit);
  return filled.toString();
}

/** The `##` or `-` of a secret that is one heading or item, so that what belongs under it can be found. */
function markToKeep(text: string, { kind, start, end, innerStart, innerEnd }: Hidden): string {
  const startsLine = /(?:^|\n)[ \t>]*$/.test(text.slice(Math.max(0, start - 40), start));
  if (kind !== 'secret' || !startsLine) return '';
  const inner = text.slice(innerStart, innerEnd);
  // Any mark will keep the line of a heading that is underlined.
  if (!inner.includes('\n') && /^[^\S\n]*\n(?:=+|-{2,})[^\S\n]*(?:\n|$)/.test(text.slice(end, end + 200)))
    return '.';
  return /^(?:#{1,6}|[-*+]|\d{1,9}[.)]) (?=.*$)/.exec(inner.trim())?.[0] ?? '';
}

/** Replaces the letters within `<Public>`, so that no word there is a sign. A secret callout stays one. */
export function disguise(text: string, ranges: Range[]): string {
  const disguised = new Rewrite(text);
  for (const { start, end } of ranges) {
    const inner = text
      .slice(start, end)
      .replace(/\[![^\]\n]{0,600}\]|(\p{L}+)/gu, (typed, word) => (word ? 'x'.repeat(typed.length) : typed));
    disguised.replace(start, end, inner);
  }
  return disguised.toString();
}
