import { obtain } from '../base/lazy.ts';
import { monthsIn, weekdaysIn } from './dates.ts';

const alwaysRead = ['de', 'fr', 'es', 'it'];
const otherSpellings = { janner: 0, maerz: 2, mrz: 2, setiembre: 8 };

/** Articles and prepositions, as in "le 3 mars" and "18 de diciembre del 2026". */
const smallWords = new Set('am den der des im le du en el de del il l di nel'.split(' '));
const first = /^(?:1er|1ero|1ro|1o|premier|primero|primo)$/;
const timeOfDay =
  /,? (?:(?:um|à|a las?|alle|ore) )?\d\d?(?::\d\d(?: ?(?:uhr|h))?|(?:\.\d\d)? uhr| ?h(?: ?\d\d)?)$/i;

const fold = (word: string): string => word.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

type Names = [name: string, place: number][];
const known = new Map<string, { months: Names; weekdays: Names }>();

function namesFor(locale: string): { months: Names; weekdays: Names } {
  const locales = [locale, ...alwaysRead];
  const placed = (names: string[], place: number): Names => names.map((name) => [fold(name), place]);
  return obtain(known, locale, () => ({
    months: [...locales.flatMap((each) => monthsIn(each).flatMap(placed)), ...Object.entries(otherSpellings)],
    weekdays: locales.flatMap((each) => weekdaysIn(each).flatMap((name, place) => placed([name], place))),
  }));
}

/** The place of the name that a word is, or else of the only one that it is short for. */
function placeOf(word: string, names: Names, shortest: number): number | undefined {
  const places = new Set(
    names.flatMap(([name, place]) => (word.length >= shortest && name.startsWith(word) ? place : [])),
  );
  return names.find(([name]) => name === word)?.[1] ?? (places.size === 1 ? [...places][0] : undefined);
}

/**
 * Rewords a date in one of our languages, or in the campaign's, as English has it: "lundi 1er mars" becomes
 * "Monday 1 March". `english` has the names to use. Words that it doesn't know stay as they are.
 */
export function dateInEnglish(
  text: string,
  locale: string,
  english: { months: string[]; weekdays: string[] },
): string {
  const { months, weekdays } = namesFor(locale);
  const plain = text
    .replace(timeOfDay, '')
    .replace(/(?<=\d)\.?[º°]/g, '')
    .replace(/(?<=\d\.)(?=\p{L})/gu, ' ');
  const word = /(1?\p{L}[\p{L}\p{M}]*(?:-feira)?)[.'’]?/gu;
  const [opening, ...later] = [...plain.matchAll(word)].map((match) => fold(match[1]!));
  // The "mar." of "mar. 3 mars" is Tuesday.
  let opensWithWeekday =
    later.some((each) => placeOf(each, months, 3) !== undefined) && !smallWords.has(opening ?? '');
  const reworded = plain.replace(word, (typed, letters: string) => {
    const key = fold(letters);
    const weekday = english.weekdays[placeOf(key, weekdays, opensWithWeekday ? 2 : Infinity) ?? -1];
    opensWithWeekday = false;
    if (smallWords.has(key)) return '';
    return first.test(key) ? '1' : (weekday ?? english.months[placeOf(key, months, 3) ?? -1] ?? typed);
  });
  return reworded.replace(/\s+/g, ' ').trim();
}
