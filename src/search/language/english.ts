import { stemmer } from 'stemmer';
import { irregularForms, phrases, synonymGroups } from './english-words.ts';
import type { Grammar } from './grammar.ts';

const fillers = new Set(
  `a am an and any are as at be been being but by can cant could did didnt do does doesnt dont for from had has
  have he her him his how i if im in into is isnt it its ive me my of on or our she should so than that the their
  them then there these they this those to was we were what when where which who whom whose why with would you
  your`.split(/\s+/),
);

const vagueWords = new Set(
  `about actually after again against all allowed also another anyone anything before between come during each
  else ever every exactly explain find get give go going good got happen happened happens instead just kind know
  let like long make many may mean means might more most much must myself need no not off one only other out over own
  per possible put really rule rules same say some someone something still take takes tell thing things through
  too try type under until up use used using versus very vs want way while will without work works yourself`.split(
    /\s+/,
  ),
);

const baseForms = new Map(
  irregularForms.flatMap(([base = '', ...forms]) => forms.map((form): [string, string] => [form, base])),
);

/** British and American spellings become one. */
function american(word: string): string {
  return word
    .replace(/(?<=.{3})our(?=s?$|ed|ing|er|y|able|ite)/, 'or')
    .replace(/(?<=.{3})is(?=e[drs]?$|ing|ation)/, 'iz')
    .replace(/(?<=..f)ence/, 'ense')
    .replace(/(?<=..[bt])re(?=s?$)/, 'er');
}

function stem(word: string): string {
  return /\d/.test(word) || word.length < 3 ? word : stemmer(american(baseForms.get(word) ?? word));
}

let synonymsByStem: Map<string, string[]> | undefined;

function synonyms(word: string, before = ''): string[] {
  if (!synonymsByStem) {
    synonymsByStem = new Map();
    for (const group of synonymGroups)
      for (const key of group.map(stem))
        synonymsByStem.set(key, [...(synonymsByStem.get(key) ?? []), ...group]);
  }
  return phrases.get(`${baseForms.get(before) ?? before} ${word}`) ?? synonymsByStem.get(stem(word)) ?? [];
}

export const english: Grammar = {
  stem,
  isFiller: (word) => fillers.has(word),
  isVague: (word) => vagueWords.has(word),
  synonyms,
};
