import { monthNames } from '../../campaign/date.ts';

const units =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const tens = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const spelt = `(?:${tens.join('|')})(?:[- ](?:${units.slice(1, 10).join('|')}))?|${units.join('|')}`;
const count = String.raw`(\d{1,5}(?:\.\d{1,3})?[a-z]?|${spelt}|[ivxl]{1,7})(?![\p{L}\d]|[./-]\d+[./-]\d)`;

const issueWord =
  'issue|session|episode|game night|sitzung|spielabend|séance|sesión|sessão|sessione|sessie|ausgabe';
const named = new RegExp(String.raw`(?<!\p{L})(?:${issueWord})[\s_:.-]*(?:#|no\.?|number)?\s*${count}`, 'iu');
const numbered = new RegExp(
  String.raw`(?:(?<!\p{L})(?:number|no\.?|nr\.?)\s+|#\s?|(?<=\bv\d+[\s/_.-]*)n)${count}`,
  'iu',
);
const volume = new RegExp(
  String.raw`(?<!\p{L})(?:vol(?:ume)?\.?[\s_-]*${count}|v(\d+)(?=[\s/_.-]*n\d))`,
  'iu',
);

const month = `(?:${monthNames.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join('|')}|Sept)\\.?`;
const day = String.raw`\d\d?(?:st|nd|rd|th)?`;
/** Earlier years belong to the game's world. */
const year = String.raw`(?:19[6-9]|20\d)\d`;
/** "No. 7 May 1994" is not of the seventh. */
const notNumber = String.raw`(?<!(?:issue|number|\bno\.?|\bnr\.?|#)\s{0,3})`;
const date = new RegExp(
  String.raw`(?<![\p{L}\d./])(?:${year}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]${year}|\d\d?/\d\d?/\d\d|(?:${notNumber}${day}\.? (?:of )?)?${month},? (?:${day},? )?${year})(?!\d)`,
  'iu',
);

/** What a line of a masthead, or a file's name, says of its issue. */
export interface Dateline {
  volume?: string;
  number?: string;
  /** Whether the number had a word such as "issue" to it, and so is no mere "#2". */
  isNamed: boolean;
  /** As typed. */
  date?: string;
  /** The words before any of those, which may name the series. */
  lead: string;
  /** Whether the line says nothing else. */
  isBare: boolean;
}

export function readDateline(typed: string): Dateline {
  const line = typed.slice(0, 200);
  const dated = date.exec(line);
  const undated = line.replace(date, (found) => '\0'.repeat(found.length));
  const [ofVolume, byName] = [volume.exec(undated), named.exec(undated)];
  const ofNumber = byName ?? numbered.exec(undated);
  const parts = [dated, ofVolume, ofNumber].filter((part) => part !== null);
  const rest = parts.reduce((left, [found]) => left.replace(found, ''), line);
  return {
    volume: inFigures(ofVolume?.[1] ?? ofVolume?.[2]),
    number: inFigures(ofNumber?.[1]),
    isNamed: !!byName || (!!ofVolume && !!ofNumber),
    date: dated?.[0],
    lead: line.slice(0, Math.min(...parts.map(({ index }) => index))).replace(/[\s\p{P}|]+$/u, ''),
    isBare: parts.length > 0 && !/[\p{L}\p{N}]/u.test(rest.replace(/^\W*date\b/i, '')),
  };
}

function inFigures(typed: string | undefined): string | undefined {
  if (typed === undefined || /^\d/.test(typed)) return typed?.replace(/^0+(?=\d)/, '');
  if (/^[ivxl]+$/i.test(typed)) return typed.toUpperCase();
  const worth = (word: string): number =>
    tens.includes(word) ? 20 + 10 * tens.indexOf(word) : units.indexOf(word);
  return String(
    typed
      .toLowerCase()
      .split(/[- ]/)
      .reduce((sum, word) => sum + worth(word), 0),
  );
}
