import { readLines } from '../../campaign/dialect/signs/lines.ts';
import { lastAtOrBefore } from '../../campaign/dialect/rewrite.ts';
import { lineStartsOf } from '../lines.ts';
import type { Region } from './form-text.ts';

/** What stands between the fences of each calculator in a page, whose lines end in `\n`. */
export function calculatorRegions(text: string): Region[] {
  const starts = lineStartsOf(text);
  const lines = readLines(text, 0);
  return lines.flatMap((line, index) => {
    if (line.kind !== 'fence' || !/^[`~]+\s*calculator\b/i.test(line.content)) return [];
    let last = index + 1;
    while (lines[last]?.kind === 'code') last++;
    const start = lastAtOrBefore(starts, line.start) + 1;
    const margin = text.slice(line.start, line.at).replace(/[^\s>]/g, ' ');
    return { start, end: start + last - index - 1, margin, isCalculator: true };
  });
}
