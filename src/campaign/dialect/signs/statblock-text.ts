import type { Hidden } from '../hidden.ts';
import { Rewrite, lastAtOrBefore } from '../rewrite.ts';
import { isInStatblock } from './lines.ts';
import { flatten } from './nest.ts';
import type { Range, Scan } from './scan.ts';

/** A stat block's YAML with its secrets, but without their marks, its comments or the margin of a quote. */
export interface StatblockText {
  yaml: string;
  /** All the lines between its fences. */
  whole: Range;
  hasSecrets: boolean;
  inFile(offset: number): number;
}

/** `hidden` is the tree of what is hidden so far. */
export function statblockTexts({ lines, source }: Scan, hidden: Hidden[]): StatblockText[] {
  const fences = lines.flatMap((line, index) => (line.kind === 'fence' && isInStatblock(line) ? index : []));
  const marks = flatten(hidden)
    .flatMap(({ kind, start, innerStart, innerEnd, end }): (Range & { isSecret?: true })[] =>
      kind === 'secret'
        ? [
            { start, end: innerStart, isSecret: true },
            { start: innerEnd, end },
          ]
        : [{ start, end }],
    )
    .sort((a, b) => a.start - b.start);
  const starts = marks.map(({ start }) => start);

  return fences.flatMap((first) => {
    let last = first + 1;
    while (lines[last]?.kind === 'code') last++;
    const start = source.indexOf('\n', lines[first]!.start) + 1;
    const end = (lines[last]?.start ?? source.length + 1) - 1;
    if (start === 0 || end <= start) return [];
    const typed = source.slice(start, end);
    const margins = typed.matchAll(new RegExp(`^(?: *> ?){${lines[first]!.quotes}}`, 'gm'));
    const rewrite = new Rewrite(typed);
    const own = marks.slice(lastAtOrBefore(starts, start - 1) + 1, lastAtOrBefore(starts, end) + 1);
    const unread = [
      ...Array.from(margins, ({ index, 0: margin }) => [index, index + margin.length]),
      ...own.map((mark) => [mark.start - start, mark.end - start]),
    ];
    for (const [from, to] of unread.sort((a, b) => a[0]! - b[0]!)) rewrite.replace(from!, to!, '');
    const inFile = (offset: number): number => start + rewrite.sourceOffset(offset);
    return {
      yaml: rewrite.toString(),
      whole: { start, end },
      hasSecrets: own.some(({ isSecret }) => isSecret),
      inFile,
    };
  });
}
