import { signsInFields } from '../campaign/field-signs.ts';
import { startOf } from '../campaign/files.ts';
import { judgeHeading } from '../language/privacy/index.ts';

/** How prominent each way of marking a heading is. Type sizes are on the same scale, with the body at 16. */
export const weights = {
  body: 16,
  levels: [32, 24, 19, 17, 16.6, 16.4],
  banner: 28,
  underlined: 20,
  capitals: 14,
  plain: 10,
};

export const unclearColumns =
  'These lines may be a table, but their columns are unclear. They are kept as typed.';

export const emailAddress = /[\w.%+-]{1,64}@(?!\dx\.)(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}/giu;

export const bullet = /^(?:[-*+–](?=\s)|o(?=\s+\p{Lu})|[•·▪◦●○■‣§](?!\s*\d+\.\d))\s*(?=\S)/u;

/** `3.` or `3)`, which Markdown can number itself. */
export const itemNumber = /^(\d{1,3})[.)]\s+(?=\S)/;

/** `2.1`, `(b)`, `iv.` or `[3]`, which stay as they were typed. */
const clauseNumber =
  /^(?:\d{1,3}(?:\.\d{1,3})+\.?(?=\s+\p{Lu})|\(?(?:[a-z]|[ivx]{1,5})[.)]|[[(]\d[\d.]{0,7}[\])])\s+/u;

/** Words that head all of an issue's rules. */
export const rulesDepartment =
  /^(?:(?:house|new|optional|variant|table)[ -]?)+rules\W*$|^(?:house |new )?(?:rules? (?:clarif|change|update|note|corner|question|addition|and|&)|rulings\b)/i;

/** Those, and words such as "Combat Rules" that may head several rules or be the title of one. */
export const rulesHeading = new RegExp(
  String.raw`^(?:\S+ ){0,3}(?:house-?)?(?:rules|rulings|errata|clarifications)\W*$|${rulesDepartment.source}`,
  'i',
);

/** Headings that are no rule's title, even under a rules heading. */
export const noRule =
  /^(?:introduction|intro|overview|summary|notes?|examples?|contents|conclusion|comments?|credits|questions?|answers?|[gd]m(?:['’]?s)? corner|next (?:session|issue|time|week|month))\W*$/i;

export const minorWord =
  /^(?:a|an|the|and|but|or|nor|for|of|in|on|at|to|by|as|vs|with|from|into|aka|is|de|du|des|la|le|les|et|der|die|das|und|von|van|el|y)$/i;

export function startsItem(line: string): boolean {
  return bullet.test(line) || itemNumber.test(line) || clauseNumber.test(line);
}

/** Whether a line ends as a sentence does. A trail of dots is not a full stop. */
export function endsSentence(line: string): boolean {
  return /(?:(?<!\.)\.|[!?。])["'’”)\]]{0,3}$/.test(line.slice(-6));
}

export function isCapitals(line: string): boolean {
  return /\p{Lu}{2}/u.test(line) && !/\p{Ll}/u.test(line);
}

/** Whether it is worded as a title is: short, no sentence, and with capitals to nearly all its main words. */
export function isTitleLike(line: string): boolean {
  if (line.length > 100 || /[,;:]$|(?<!\.)\.["”)]?$|@|:\/\/|^[^\p{L}\p{N}"“'‘]/u.test(line)) return false;
  const words = line.match(/\p{L}[\p{L}'’-]*/gu) ?? [];
  const main = words.filter((word) => !minorWord.test(word));
  const small = main.filter((word) => /^\p{Ll}/u.test(word));
  return main.length > 0 && !/^\p{Ll}| \p{Ll}+\.*$/u.test(line) && small.length <= main.length / 5;
}

/** Whether a line is mostly letters and figures, and so no piece of a drawing. */
export function isWords(line: string): boolean {
  return (
    /\p{L}/u.test(line) && line.replace(/[^\p{L}\p{N}]/gu, '').length >= line.replace(/\s/g, '').length / 2
  );
}

export function wordsOf(wording: string): string[] {
  return (
    wording
      .normalize('NFC')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Words by which a passage can be found again in the written page, whatever is escaped there. */
export function firstWordsOf(text: string): string | undefined {
  return /\p{L}[\p{L} ]{0,20}/u.exec(text)?.[0].trim();
}

export function clip(line: string, length = 60): string {
  const plain = line.replace(/\s+/g, ' ').trim();
  return plain.length > length ? `${plain.slice(0, length - 1).toWellFormed()}…` : plain;
}

/**
 * Whether text can go into front matter, which is published whole and holds no links. A secret page's may have a
 * label.
 */
export function isPrintable(value: unknown, isWithheld = false): value is string {
  if (typeof value !== 'string' || /<%|\{\{|\[\[|<\/?public>/i.test(value) || value.match(emailAddress))
    return false;
  return signsInFields(value, { placeOf: () => startOf(''), vouched: [], isWithheld }).length === 0;
}

/** A title such as "GM only" can be one too, since it makes its page secret. */
export function canBeTitle(value: unknown): value is string {
  return typeof value === 'string' && isPrintable(value, judgeHeading(value) !== 'innocent');
}

/** Obsidian's size for a picture, and the path on its author's disk that Word gives as its description. */
export const notPictureWords = /(?:^|\|)\s*\d+(?:x\d+)?$|^(?:[a-z]:\\|\\\\|file:|\/Users\/|\/home\/).*/i;
