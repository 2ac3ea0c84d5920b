import { obtain } from '../../base/lazy.ts';
import type { Fault } from '../../base/problems.ts';
import { languageOf, translator } from '../../language/translator.ts';

/** Each language's words around a table's numbers, by the English that says the same. The first that fits is taken. */
const phrases: Record<string, Record<string, string>> = {
  de: {
    'or more': '(?:oder|und) (?:mehr|höher|darüber|größer)',
    'or less': '(?:oder|und) (?:weniger|niedriger|darunter|kleiner)',
    to: '(?<=\\d\\D{0,12})(?:bis|und)',
    'at most': 'bis(?: zu)?|höchstens|maximal|nicht (?:mehr als|über)',
    'at least': 'ab|mindestens|nicht (?:weniger als|unter)',
    under: 'unter|weniger als',
    over: 'über|mehr als',
    or: 'oder',
    per: 'pro|je',
  },
  fr: {
    'or more': '(?:ou|et) (?:plus|au-delà|au-dessus)',
    'or less': '(?:ou|et) (?:moins|en dessous)',
    to: '(?<=\\d\\D{0,12})(?:à|et)',
    'at most': "jusqu['’]à|au plus|pas plus de",
    'at least': 'à partir de|dès|au moins',
    under: 'moins de|en dessous de|inférieur à',
    over: 'plus de|au-delà de|au-dessus de|supérieur à',
    or: 'ou',
    per: 'par|tous les|toutes les',
  },
  es: {
    'or more': '[oy] (?:más|superior|mayor)|en adelante',
    'or less': '[oy] (?:menos|inferior|menor)',
    to: '(?<=\\d\\D{0,12})(?:al?|hasta|y)',
    'at most': 'hasta|como máximo|no más de',
    'at least': 'desde|a partir de|al menos|como mínimo',
    under: 'menos de|por debajo de|inferior a',
    over: 'más de|por encima de|superior a',
    or: '[ou]',
    per: 'por cada|por|cada',
  },
  it: {
    'or more': '[oe] (?:più|oltre|superiore)|in su|in poi',
    'or less': '[oe] (?:meno|inferiore)|in giù',
    to: '(?<=\\d\\D{0,12})(?:fino a|al?|e)',
    'at most': 'fino a|al massimo|non più di',
    'at least': 'almeno|a partire da',
    under: 'meno di|sotto|inferiore a',
    over: 'più di|oltre|sopra|superiore a',
    or: 'o',
    per: 'ogni',
  },
};

const figures = /\d+(?:[.,]\d+| \d{3}(?!\d))*/g;

/** The language's own letter for dice, in lower case. German dice are Würfel, as in 2W6. */
export function diceLetter(lang: string): 'd' | 'w' {
  return languageOf(lang) === 'de' ? 'w' : 'd';
}

/** How a campaign's language writes the numbers in its tables. */
export interface CellLanguage {
  /** A cell as English would have it. For one that is a single number, only a rate's word and the dice's letter are changed. */
  inEnglish(cell: string, as: 'number' | 'band'): string;
  /** Why a cell's number has two readings, as `1,250` has where a comma is the decimal mark. `5,000` is surely thousands. */
  doubt(cell: string): Fault | undefined;
  /** A unit without the ending of its plural. */
  singular(unit: string): string;
}

const known = new Map<string, CellLanguage>();

export function cellLanguage(lang: string): CellLanguage {
  return obtain(known, lang, () => makeCellLanguage(lang));
}

function makeCellLanguage(lang: string): CellLanguage {
  const hasComma = translator({ lang, words: {} }).decimal === ',';
  const words = Object.entries(phrases[languageOf(lang)] ?? {});
  const anyPhrase = new RegExp(
    `(?<!\\p{L})(?:${words.map(([, own]) => `(${own})`).join('|')})(?!\\p{L})`,
    'giu',
  );
  const withPoint = (number: string): string =>
    /^[1-9]\d{0,2}(?:[. ]\d{3})+(?:,\d+)?$/.test(number)
      ? number.replace(/[. ]/g, '').replace(',', '.')
      : number;

  return {
    inEnglish(cell, as) {
      const local = hasComma ? cell.replace(/[\u00A0\u202F]/g, ' ').replace(figures, withPoint) : cell;
      const text = diceLetter(lang) === 'w' ? local.replace(/(?<!\p{L})w(?=[\d%])/giu, 'd') : local;
      if (words.length === 0) return text;
      return text.replace(anyPhrase, (typed, ...groups: unknown[]) => {
        const [english] = words[groups.findIndex(Boolean)]!;
        return as === 'band' || english === 'per' ? english : typed;
      });
    },
    doubt(cell) {
      const number =
        hasComma && cell.match(figures)?.find((each) => /^[1-9]\d{0,2}(?!,000)[.,]\d{3}$/.test(each));
      if (!number) return undefined;
      const [whole, rest] = number.split(/[.,]/) as [string, string];
      const decimal = rest.endsWith('0') ? `${whole},${rest}`.replace(/,?0+$/, '') : `${whole},${rest}0`;
      return {
        message: `The mark in "${number}" could part thousands or decimals.`,
        fix: `Write ${whole}${rest} or ${whole} ${rest} for thousands, or ${decimal} for decimals.`,
      };
    },
    singular: (unit) =>
      words.length > 0 && unit !== 'coin' ? unit.replace(/(?<=..)(?:en|er|[aeiox])$/, '') : unit,
  };
}
