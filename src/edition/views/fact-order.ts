import { readDate } from '../../campaign/date.ts';
import { readGameDate } from '../../campaign/game-date.ts';
import type { Edition } from '../model.ts';

/** A number at the start of a value, or after a sign such as ~ or £, and the word that follows it. */
const leadingNumber =
  /^(?:(?:ca?\.|about|circa|approx\.?) ?|[^\p{L}\p{N}+−-]{0,3})(?<sign>[+−-])?\p{Sc}?(?<whole>\d+(?:[.,'’ \u202F]\d{3}(?!\d))*(?:[.,]\d+)?)(?:(?: (?<top>\d+))?[/⁄](?<bottom>\d+))? ?(?<unit>\p{L}*)/iu;

function readNumber(text: string, { config, t }: Edition): number | undefined {
  const spelt = text.replace(/(?<=\d)(?=[¼-¾⅐-⅞])/, ' ').normalize('NFKC');
  const { sign, whole, top, bottom, unit = '' } = leadingNumber.exec(spelt)?.groups ?? {};
  if (!whole) return undefined;
  // Before three digits, only the language tells a decimal mark from one between thousands.
  const digits = whole
    .replace(/\D(?=\d{3}(?!\d))/g, (mark) => (mark === t.decimal ? '.' : ''))
    .replace(',', '.');
  const size = parseFloat(digits);
  const value = !bottom ? size : top ? size + Number(top) / Number(bottom) : size / Number(bottom);
  const isUnit = (name: string): boolean =>
    new Set([name.toLowerCase(), `${name.toLowerCase()}s`]).has(unit.toLowerCase());
  const coin = config.coins.find(({ name, symbol }) => isUnit(name) || isUnit(symbol));
  return Number.isFinite(value) ? ((sign && sign !== '+' ? -1 : 1) * value) / (coin?.per ?? 1) : undefined;
}

/** Letters before an amount, as in `Cr950` or `MCr 1.5`, whose k or M makes it thousands or millions. */
const lettersFirst = /^(?<scale>[kKM]?)(?<letters>\p{L}{2,3}) ?(?<amount>\d[\d.,]*(?: .*)?)$/u;

/** Reads the amounts of such values, if all of them have the same letters. */
function amountsAfterLetters(values: string[], edition: Edition): Map<string, number | undefined> {
  const found = values.flatMap((value) => {
    const { scale, letters, amount } = lettersFirst.exec(value)?.groups ?? {};
    const size = amount && readNumber(amount, edition);
    return typeof size === 'number'
      ? { value, letters, size: size * (scale === 'M' ? 1e6 : scale ? 1e3 : 1) }
      : [];
  });
  const areAlike = found.every(({ letters }) => letters === found[0]?.letters);
  return new Map(areAlike ? found.map(({ value, size }) => [value, size]) : []);
}

/** A real or a game day as a year and a fraction, so that it sorts among bare years. */
function readDay(text: string, { config, t }: Edition): number | undefined {
  if (!/\d/.test(text) || /^[\d.,]+$/.test(text.replace(/^\d+\.\d+\.\d{4}$/, 'a date'))) return undefined;
  const real = readDate(text);
  const game = readGameDate(text, config.calendar, t.locale);
  const inGame = 'day' in game && game.day ? [game.day.year ?? 0, game.day.month + 1, game.day.day] : [];
  const [year, month = 0, day = 0] = 'iso' in real ? real.iso.split('-').map(Number) : inGame;
  return year === undefined ? undefined : year + month / 1e3 + day / 1e6;
}

/**
 * Each value's place when sorted: by size where most are numbers or dates, and otherwise as words. Equal values share
 * a place. One that is missing, or is a word among numbers, has none.
 */
export function ranksOf(
  values: (string | undefined)[],
  edition: Edition,
): { ranks: (number | undefined)[]; areSizes: boolean } {
  const distinct = [...new Set(values)].filter((value) => value !== undefined);
  const amounts = amountsAfterLetters(distinct, edition);
  const sizes = new Map(
    distinct.map((value) => [
      value,
      readDay(value, edition) ?? readNumber(value, edition) ?? amounts.get(value),
    ]),
  );
  const sized = distinct.filter((value) => sizes.get(value) !== undefined);
  const areSizes = sized.length * 2 >= distinct.length;
  const { compare } = new Intl.Collator(edition.t.locale, { numeric: true, sensitivity: 'accent' });
  const order = (a: string, b: string): number =>
    (areSizes && sizes.get(a)! - sizes.get(b)!) || compare(a, b);
  const places = new Map<string | undefined, number>();
  const sorted = (areSizes ? sized : distinct).sort(order);
  for (const [index, value] of sorted.entries())
    places.set(
      value,
      index > 0 && order(sorted[index - 1]!, value) === 0 ? places.get(sorted[index - 1])! : index,
    );
  return { ranks: values.map((value) => places.get(value)), areSizes };
}
