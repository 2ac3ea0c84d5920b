/** An ending of a word in lower case and without accents, and the endings that it may give way to. */
type Change = [from: RegExp, to: string[]];

/** What a name is of. Only a `common` noun, such as a kind of creature, has a plural. */
export type Noun = 'person' | 'proper' | 'common';

/** How names change in a sentence. */
interface Inflection {
  /** The article that may start a name. */
  article: RegExp;
  /** The forms that an article takes, where a name of one word needs it to be told from a common noun. */
  articles?: string[];
  /** For any name. */
  genitive?: Change[];
  /** For any but a person's, since Johannes is not Johann. */
  longGenitive?: Change[];
  /** For each word of a name of several. */
  adjective?: Change[];
  plural: Change[];
}

const english: Inflection = {
  article: /^the /i,
  plural: [
    [/(?<=s|x|ch|sh)$/, ['es']],
    [/(?<=[^aeiou])y$/, ['ies']],
    [/fe?$/, ['ves']],
    [/(?<!s)$/, ['s']],
  ],
};

const inflections: Record<string, Inflection> = {
  en: english,
  de: {
    article: /^(?:der|die|das) /i,
    articles: ['der', 'die', 'das', 'des', 'dem', 'den', 'im', 'am', 'vom', 'zum', 'zur', 'beim', 'ins'],
    genitive: [[/(?<![sxz])$/, ['s']]],
    longGenitive: [[/(?<=[^aeiouy])(?<!e[lnr])$/, ['es']]],
    adjective: [[/(?<=..)e[mnrs]?$/, ['e', 'em', 'en', 'er', 'es']]],
    plural: [
      [/(?<=e|el|er)$/, ['n']],
      [/(?<=[^aeiou])(?<!e[lnr])$/, ['e', 'en', 'er', 'ern']],
      [/(?<=in)$/, ['nen']],
    ],
  },
  fr: {
    article: /^(?:l[ae] |les |l['’])/i,
    plural: [
      [/(?<![sxz])$/, ['s']],
      [/(?<=au|eu|ou)$/, ['x']],
      [/ai?l$/, ['aux']],
    ],
  },
  es: {
    article: /^(?:el|la|los|las) /i,
    plural: [
      [/(?<!s)$/, ['s']],
      [/(?<![aeo])$/, ['es']],
      [/z$/, ['ces']],
    ],
  },
  it: {
    article: /^(?:(?:il|lo|la|i|gli|le) |l['’])/i,
    plural: [
      [/i?[oe]$/, ['i']],
      [/a$/, ['e']],
      [/(?<=[cg])ia$/, ['e']],
      [/(?<=[cg])o$/, ['hi']],
      [/(?<=[cg])a$/, ['he']],
    ],
  },
};

function inflectionOf(language: string): Inflection {
  return inflections[language] ?? { article: english.article, plural: [] };
}

export function withoutArticle(name: string, language: string): string {
  return name.replace(inflectionOf(language).article, '').replace(english.article, '');
}

/** A name, and what it is without its article or with another form of that. */
export function withOtherArticles(name: string, language: string): string[] {
  const bare = withoutArticle(name, language);
  if (bare === name || !bare.trim()) return [name];
  const { article, articles } = inflectionOf(language);
  const needsOne = articles && article.test(name) && !/\s/.test(bare);
  return [name, ...(needsOne ? articles.map((each) => `${each} ${bare}`) : [bare])];
}

/** The other forms of each of a name's words. */
export function inflect(words: string[], language: string, noun: Noun): string[][] {
  const { genitive = [], longGenitive = [], adjective = [], plural } = inflectionOf(language);
  // Where adjectives decline, so do the nouns of a place's name: "in den Grauen Bergen".
  const declines = words.length > 1 && adjective.length > 0;
  const changes = [
    ...genitive,
    ...(noun === 'person' ? [] : longGenitive),
    ...(declines ? adjective : []),
    ...(noun === 'common' || (noun === 'proper' && declines) ? plural : []),
  ];
  return words.map((word) =>
    word.length < 3 || /\d/.test(word)
      ? []
      : changes.flatMap(([from, to]) =>
          from.test(word) ? to.map((ending) => word.replace(from, ending)) : [],
        ),
  );
}
