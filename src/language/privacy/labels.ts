import { decodeHTMLStrict } from 'entities/decode';
import {
  is,
  longestPhrase,
  mayHoldSign,
  saysGmOnly,
  startsWithArticle,
  strongest,
  wordsOf,
  type Verdict,
} from './vocabulary.ts';

const dividers = /[:：|/;,!()[\]{}【】—–•·]|\.(?=\s\S{2})|\s-+\s|--/u;
const bracketed = /[([{【]([^()[\]{}【】]+)[)\]}】]/gu;

/** The most words that a phrase has. */
const mostWords = 7;

/** Words that are a phrase such as "GM notes", or begin or end with one. */
export function judgePhrase(words: string[]): Verdict {
  if (saysGmOnly(words)) return 'plain';
  const verdicts: Verdict[] = [is.anyonesNotes(words) || is.anyonesOnly(words) ? 'doubtful' : 'innocent'];
  for (let length = 1; length < words.length && length <= mostWords; length++) {
    const [first, next, last] = [words.slice(0, length), words[length]!, words.slice(-length)];
    if (is.only(first) || is.notes(first)) {
      if (is.about([next]) || /^\d/.test(next)) return 'plain';
      // Any longer, and it is a sentence: "The GM only rolls when it matters".
      if (words.length - length <= 2) verdicts.push('doubtful');
    }
    if (is.notes(last) || (is.only(last) && words.length - length <= 2))
      verdicts.push(/^\d/.test(words.at(-length - 1)!) ? 'plain' : 'doubtful');
  }
  return strongest(verdicts);
}

function namesGm(words: string[]): boolean {
  return [1, 2].some((length) => is.gm(words.slice(0, length)));
}

function partsOf(text: string): string[][] {
  const ends =
    text.length > 4 * longestPhrase
      ? `${text.slice(0, longestPhrase)} … ${text.slice(-longestPhrase)}`
      : text;
  return decodeHTMLStrict(ends)
    .split(dividers)
    .map(wordsOf)
    .filter((words) => words.length > 0);
}

/**
 * A heading, or the title of a page, callout or `<details>`. The sign may be all of it or a part: "GM only: the
 * wheel", "The wheel (secret)". Marks of emphasis, emoji and a number before it make no difference.
 */
export function judgeHeading(heading: string): Verdict {
  if (!mayHoldSign(heading)) return 'innocent';
  const text = heading.replace(/^[^\p{L}\d]{0,10}\d[\d.)]{0,8}\s/u, '').replace(/<br\s*\/?>/gi, '/');
  const parts = partsOf(text);
  const [first = []] = parts;
  // "The Keeper's Secret" is the title of a chapter, and "The Keeper's Notes" may be a handout.
  if (
    parts.length === 1 &&
    startsWithArticle(text) &&
    is.notes(first) &&
    !namesGm(first) &&
    !namesGm(first.slice(-1))
  )
    return is.secret(first.slice(-1)) ? 'innocent' : 'doubtful';
  const verdicts = [...parts, parts.flat()].map(judgePhrase);
  if ((parts.length === 1 && is.gm(first)) || is.sentToGm(first)) verdicts.push('doubtful');
  if ([first, parts.at(-1) ?? [], parts.flat()].some((words) => is.secret(words) || is.private(words))) {
    // "The Secret" is the title of a chapter.
    if (!startsWithArticle(text) || parts.length > 1) verdicts.push('doubtful');
  }
  // "Don't tell the players Odo lies" and "GM ONLY Odo lies" have nothing to part the sign from its subject.
  if (findWarning(text) ?? (/\p{Ll}/u.test(text) && findSetOffPhrase(text))) verdicts.push('doubtful');
  for (const [, inner = ''] of text.matchAll(bracketed)) {
    const words = wordsOf(inner);
    if (is.secret(words) || is.private(words)) verdicts.push('plain');
    else if (is.gm(words) || is.hidden(words)) verdicts.push('doubtful');
  }
  return strongest(verdicts);
}

/**
 * The words that open a passage: those before a colon, or in bold, italics or brackets. "GM:" is innocent, since
 * it gives a credit or a line of speech.
 */
export function judgeLabel(label: string): Verdict {
  if (label.length > longestPhrase || !mayHoldSign(label)) return 'innocent';
  const parts = partsOf(label);
  const words = parts.flat().filter((word) => !/^\d/.test(word));
  if (is.secret(words)) return startsWithArticle(label) ? 'innocent' : 'plain';
  if (parts.length > 1 && parts.some(is.gm) && parts.some((part) => is.secret(part) || is.private(part)))
    return 'plain';
  // "Secret (DC 15)" is doubtful, since "Secret (4th level)" may be a spell.
  const isNamed = is.private(words) || is.secret(parts[0] ?? []) || is.sentToGm(words);
  return strongest([isNamed ? 'doubtful' : 'innocent', ...[...parts, words].map(judgePhrase)]);
}

/** Whether some words can only mean that players must not see something, however they are set: "Don't tell the players". */
export function shutsPlayersOut(text: string): boolean {
  return text.length <= longestPhrase && is.only(wordsOf(text));
}

/** A clause that starts with an order such as "Don't tell the players", or that is one after a word such as "but". */
export function findWarning(text: string): { index: number; length: number } | undefined {
  for (const clause of text.matchAll(/\p{L}[^.!?,;:()[\]–—]*/gu)) {
    if (!mayHoldSign(clause[0])) continue;
    const words = wordsOf(clause[0].slice(0, longestPhrase));
    const starts = words.some((_word, at) => at < mostWords && is.warning(words.slice(0, at + 1)));
    if (starts || is.warning(words.slice(1))) return { index: clause.index, length: clause[0].length };
  }
  return undefined;
}

/** A phrase such as "GM only" wherever punctuation, emphasis or capitals set it off, or a colon follows it. */
export function findSetOffPhrase(text: string): { index: number; length: number } | undefined {
  const runs = [
    ...text.matchAll(/\p{L}(?:[\p{L}\p{N}\p{M} \u00A0'’-]*[\p{L}\p{N}])?/gu),
    ...text.matchAll(/(?<!\p{Lu})\p{Lu}{2,}(?: \p{Lu}+\b)+/gu),
  ];
  const found = runs.find(({ 0: run, index }) => {
    if (!mayHoldSign(run)) return false;
    const first = wordsOf(run.slice(0, longestPhrase));
    const isLoud = run === run.toUpperCase() || text.startsWith('**', index - 2);
    const hasColon = /^[*_ ]*:/.test(text.slice(index + run.length, index + run.length + 5));
    if (!isLoud && !hasColon) return first.length <= mostWords && is.only(first);
    const last = wordsOf(run.slice(-longestPhrase));
    return first.slice(0, mostWords).some((_word, at) => {
      const [start, end] = [first.slice(0, at + 1), last.slice(-at - 1)];
      return (
        ((isLoud || at === first.length - 1) && is.only(start)) ||
        (hasColon && (is.only(end) || is.notes(end)))
      );
    });
  });
  return found && { index: found.index, length: found[0].length };
}
