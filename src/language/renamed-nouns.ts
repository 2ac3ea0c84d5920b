import { withoutNote, type Words } from './wording.ts';

/** The wordings that name a thing which other wordings speak of. */
const nouns: [singular: string, plural?: string][] = [
  ['Issue', 'Issues'],
  ['Rule', 'Rules'],
  ['Calculator', 'Calculators'],
  ['Department', 'Departments'],
  ['Character'],
];

/** Two nouns that end in the same one of these ways take the same articles and adjectives. */
const genders: Record<string, RegExp[]> = {
  en: [/$/],
  de: [/(?:e|ung|ion|heit|keit|schaft|ik)$/],
  es: [/o$/, /a$/],
};

const pluralOf = (noun: string): string =>
  `${noun.replace(/(?<=[^aeiou])y$/, 'ie').replace(/(?<=[sxz]|[cs]h)$/, 'e')}s`;

function singularOf(noun: string): string | undefined {
  if (/(?:[^s]|ss|us|news|series)$/i.test(noun)) return undefined;
  return noun.replace(/(?<=\w[^aeiou])ies$/, 'ys').replace(/(?:(?<=ss|x|[cs]h)e)?s$/, '');
}

/** The GM's singular and plural. In English either will do for both. */
function formsOf(
  language: string,
  one: string | undefined,
  many: string | undefined,
): (string | undefined)[] {
  return language === 'en'
    ? [one ?? (many && singularOf(many)), many ?? (one && pluralOf(one))]
    : [one, many];
}

function withNoun(text: string, old: string, own: string): string {
  const whole = new RegExp(`(?<![\\p{L}{])(?:(an?) )?(${old})(?![\\p{L}}])`, 'giu');
  return text.replace(whole, (_, article: string | undefined, typed: string) => {
    // A name such as "SitRep" or "NPC" keeps its capitals.
    const word = /^\p{Lu}/u.test(typed) || /\p{L}\p{Lu}/u.test(own) ? own : own.toLowerCase();
    return article ? `${article[0]}${/^[aeiou]/i.test(word) ? 'n' : ''} ${word}` : word;
  });
}

/**
 * The wordings that change along with a noun that the GM has renamed, as "In this issue" does with `Issue: Dispatch`.
 * Where the new noun may be of another gender, only those change that have no other word in them.
 */
export function followNouns(wordings: string[], usual: Words, own: Words, language: string): Words {
  const followed: Record<string, string> = {};
  const textOf = (wording: string): string => usual[wording] ?? withoutNote(wording);
  for (const [singular, plural] of nouns) {
    const [one, many] = formsOf(language, own[singular], plural && own[plural]);
    // "House Rules" for "Rules" is a heading, and no new name for a rule.
    if (one && withNoun(one, textOf(singular), '') !== one) continue;
    const agrees = genders[language]?.some(
      (ending) => one && ending.test(one) && ending.test(textOf(singular)),
    );
    for (const [key, noun] of [
      [singular, one],
      [plural, many],
    ]) {
      if (!key || !noun || noun.includes('|')) continue;
      for (const wording of wordings) {
        const text = followed[wording] ?? textOf(wording);
        const isBare = text.replace(/\{\w+\}|\P{L}/gu, '').toLowerCase() === textOf(key).toLowerCase();
        const changed = agrees || isBare ? withNoun(text, textOf(key), noun) : text;
        if (changed !== text) followed[wording] = changed;
      }
    }
  }
  return followed;
}
