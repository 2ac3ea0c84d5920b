/** An abbreviation as it stands in a text, which may be its plural: "PCs". Browsers use this file too. */
export interface TermUse {
  value: string;
  meanings: string[];
}

/** Not within a word, a temperature (°F) or a run of initials (P.S.). */
const opens = String.raw`(?<![\p{L}\p{M}_]|[°º˚] ?|\p{L}\.)`;
/** "PS: bring dice" is a postscript, where "PS: 18" may be a figure. */
const notPostscript = String.raw`(?!(?<=^|\n|[.!?] )PS[.:,] \p{L})`;
const closes = String.raw`(?![\p{L}\p{M}\p{N}_]|\.\p{L})`;

/**
 * A lone letter counts after a number, as in "5 P". Elsewhere it may be an initial (John F. Kennedy), a label
 * (see Appendix F), or part of a compound (F-sharp, P-38, P&P, F#).
 */
const notInitial = String.raw`(?!\. \p{Lu}|[&#]|[-'’][\p{L}\p{N}])(?<!(?:\p{L}[-&]|\p{Lu}\. |[\p{L},] \p{Lu}\p{Ll}{1,20} ).)`;
const afterNumber = String.raw`(?<=\p{N}\s?.)`;

/** The source of a regular expression, for the `u` flag, whose group `term` is one of a glossary's abbreviations. */
export function termPattern(glossary: Record<string, string[]>): string {
  const choices = Object.keys(glossary)
    .sort((a, b) => b.length - a.length)
    .map((term) => (/^\p{L}$/u.test(term) ? `${term}(?!s)(?:${afterNumber}|${notInitial})` : escaped(term)));
  return `${opens}${notPostscript}(?<term>${choices.join('|') || '(?!)'})s?${closes}`;
}

function escaped(text: string): string {
  return text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
}

/** Gives a function that splits a text around the glossary's abbreviations. */
export function termSplitter(glossary: Record<string, string[]>): (text: string) => (string | TermUse)[] {
  const pattern = new RegExp(termPattern(glossary), 'gu');
  return (text) => {
    const pieces: (string | TermUse)[] = [];
    let taken = 0;
    for (let match; (match = pattern.exec(text)); taken = pattern.lastIndex) {
      pieces.push(text.slice(taken, match.index), { value: match[0], meanings: glossary[match[1]!] ?? [] });
    }
    return [...pieces, text.slice(taken)].filter(Boolean);
  };
}

/** What an abbreviation's tip says. `or` is that word in the campaign's language. */
export function tipOf({ meanings }: Pick<TermUse, 'meanings'>, or: string): string {
  return meanings.join(`, ${or} `);
}
