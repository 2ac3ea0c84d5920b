import { fieldsRegion } from './forms/form-text.ts';
import { lineEndOf, linesOf } from './lines.ts';

/** A note's text with a `draft` field. Without one, any other field that it is given would publish it. */
export function withDraftLine(text: string, value: 'yes' | 'no'): string {
  const lineEnd = lineEndOf(text);
  const [lines, region] = [linesOf(text), fieldsRegion(text)];
  if (!region)
    return text.replace(/^\uFEFF?/, `$&${['---', `draft: ${value}`, '---', '', ''].join(lineEnd)}`);
  if (lines.slice(region.start, region.end).some((line) => /^["']?draft["']? *:/i.test(line))) return text;
  return lines.toSpliced(region.end, 0, `draft: ${value}${lineEnd}`).join('');
}
