import { fraction, toNumber } from '../../../formula/fraction.ts';
import { plainFigures } from '../../../formula/read-number.ts';
import { translations } from '../../../language/translator.ts';
import { readBand } from '../../calculator/band.ts';
import { cellLanguage } from '../../calculator/cell-language.ts';
import type { RollRange } from './model.ts';

/** An open end, past any total, that JSON can hold. */
export const beyond = 1e12;

/** A text is read once for all editions, so each language is tried until the cell has only the words of a range. */
function inEnglish(cell: string): string {
  const isEnglish = (text: string): boolean =>
    !/\p{L}/u.test(text.replace(/\b(?:or|more|less|to|at|most|least|under|over)\b/g, ''));
  if (isEnglish(cell)) return cell;
  return (
    Object.keys(translations)
      .map((lang) => cellLanguage(lang).inEnglish(cell, 'band'))
      .find(isEnglish) ?? cell
  );
}

/**
 * The totals that a cell stands for: `7`, `01–05`, `96-00`, `13,14`, `19+` or `3 or less`. `top` is the face that a
 * ten-sided or percentile die shows as zeros.
 */
export function readRanges(cell: string, top: number | undefined): RollRange[] | undefined {
  if (cell.length > 200 || /(?<!\p{L})d\d/iu.test(cell)) return undefined;
  const text = inEnglish(plainFigures(cell).toLowerCase()).replace(/(?<=\d) ?~ ?/, ' to ');
  const ranges: RollRange[] = [];
  for (const part of text.split(/\s*[,;/&]\s*(?:or |and )?| (?:or|and) (?=[-+]?\d)/).filter(Boolean)) {
    const band = readBand(
      top ? part.replace(/(?<=^|\d ?(?:-|to) ?)0+$/, String(top)) : part.replace(/^00$/, '0'),
    );
    if (!band) return undefined;
    const range: RollRange = [-beyond, beyond];
    for (const [test, limit] of band) {
      const number = toNumber(fraction(limit));
      if (test === '≥' || test === '>') range[0] = test === '>' ? Math.floor(number) + 1 : Math.ceil(number);
      else range[1] = test === '<' ? Math.ceil(number) - 1 : Math.floor(number);
    }
    // A table that runs from 00 to 99 has the top face at its start.
    ranges.push(range, ...(top && range[0] === 0 && range[1] < top ? [[top, top] as RollRange] : []));
  }
  return ranges.length > 0 ? ranges : undefined;
}
