/** An ending of a word in lower case and without accents, and the endings that it may give way to. */
type Change = [from: RegExp, to: string[]];

/** How names change in a sentence. */
interface Inflection {
  /** The article that may start a name. */
  article: RegExp;
  /** The forms that an article takes, where a name of one word needs it to be told from a common noun. */
  articles?: string[];
  /** For any name. */
  genitive?: Change[];
  /** For each word of a name of several. */
  agreement?: Change[];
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

const germanPlural: Change[] = [
  [/(?<=e|el|er)$/, ['n']],
  [/(?<=[^aeiou])(?<!e[lnr])$/, ['e', 'en', 'er', 'ern']],
  [/(?<=in)$/, ['nen']],
];

const inflections: Record<string, Inflection> = {
  en: english,
  de: {
    article: /^(?:der|die|das) /i,
    articles: ['der', 'die', 'das', 'des', 'dem', 'den', 'im', 'am', 'vom', 'zum', 'zur', 'beim', 'ins'],
    genitive: [
      [/(?<![sxz])$/, ['s']],
      [/(?<=[^aeiouy])(?<!e[lnr])$/, ['es']],
    ],
    agreement: [[/(?<=..)e[mnrs]?$/, ['e', 'em', 'en', 'er', 'es']], ...germanPlural],
    plural: germanPlural,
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

export function inflectionOf(language: string): Inflection {
  return (Object.hasOwn(inflections, language) && inflections[language]) || { article: english.article, plural: [] };
}

/** The other forms of each of a name's words. Only what there can be several of `hasPlural`. */
export function inflect(words: string[], language: string, hasPlural: boolean): string[][] {
  const { genitive = [], agreement = [], plural } = inflectionOf(language);
  return words.map((word) => {
    const changes = [
      ...genitive,
      ...(words.length > 1 ? agreement : []),
      ...(hasPlural ? plural : []),
    ];
    if (word.length < 3 || /\d/.test(word)) return [];
    return changes.flatMap(([from, to]) => (from.test(word) ? to.map((ending) => word.replace(from, ending)) : []));
  });
}
