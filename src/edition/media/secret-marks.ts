import { findSigns } from '../../campaign/dialect/signs/index.ts';
import { judgeField, judgeLabel, judgeMarkName, rangeMarkOf } from '../../language/privacy/index.ts';

/** What people read as it is. The rest is code or data, in which comments and the like are ordinary. */
const prose = /(?<!(^|\/)robots)\.(te?xt|mdx?|markdown|[ct]sv|rst|adoc|org|log)$/i;

/** The offset of the first sign, in a file that is published whole, that some of it isn't for players. */
export function firstSecretMark(name: string, text: string): number | undefined {
  const conflict = /^<{7} /m.exec(text);
  const keyFile = /"questcrier":\s*"keys"/.exec(text);
  const marks = [
    ...(keyFile ? [keyFile.index] : []),
    ...(conflict && /^>{7} /m.test(text) ? [conflict.index] : []),
    ...(prose.test(name) ? marksInProse(text) : marksInCode(text)),
    ...(/\.[ct]sv$/i.test(name) && namesPrivateColumn(text) ? [0] : []),
  ];
  return marks.sort((a, b) => a - b)[0];
}

/** Whatever would be hidden if the text were a page. */
function marksInProse(typed: string): number[] {
  // Plain text draws its rules and boxes with these.
  const hasBox = /^ *\|\|[-=_* ]+\|\| *$/m.test(typed);
  const unboxed = hasBox ? typed.replace(/^( *)\|\|(.*)\|\|(?= *$)/gm, '$1  $2  ') : typed;
  const text = unboxed.replace(
    /%{3,}|\|{3,}|^ *\|\|(?= {2}|[-=_*]{3})|(?<= {2}|[-=_*]{3})\|\|(?= *\r?$)/gm,
    (run) => ' '.repeat(run.length),
  );
  const { hidden, doubts } = findSigns(text, 0, () => {});
  const spans = hidden.filter(
    ({ kind, innerStart, innerEnd, end }) =>
      /\p{L}/u.test(text.slice(innerStart, innerEnd)) && (kind === 'secret' || innerEnd < end),
  );
  const fields = /^---\n[^]*?\n---/.exec(text)?.[0].matchAll(/^([\w -]+):(.*)/gm) ?? [];
  const flags = [...fields].filter(([, key = '', value]) => judgeField(key, value) === 'plain');
  return [
    ...spans.map(({ start }) => start),
    ...doubts.map(({ at }) => at),
    ...flags.map(({ index }) => index),
  ];
}

/** Code hides and comments on things for its own reasons, so only words that name a secret or the GM count. */
const ordinaryInCode = /^[\W_]*(hid|priv|spoil|dm\W*$|gm\W*$|unpub|unlist|confid)/i;

const codeMarks: [pattern: RegExp, isPrivate: (words: string) => boolean][] = [
  [/(?:<|&lt;|\[!)([\p{L}-]{2,30})[\s>&\]]/gu, (name) => judgeMarkName(name) === 'plain'],
  [
    /\sclass=\\?["']([^"'\\]{1,200})/g,
    (names) =>
      names.split(/\s+/).some((name) => !ordinaryInCode.test(name) && judgeMarkName(name) === 'plain'),
  ],
  [/"([\p{L}_ -]{2,30})"\s*:\s*(?:true|"[^"])/gu, (key) => judgeMarkName(key) === 'plain'],
  [/(?:<!--|\/\*|%%)([^\n:]{2,80}?)(?::|-->|\*\/|%%)/g, (words) => rangeMarkOf(words)?.verdict === 'plain'],
  [/>([^<>:]{2,60})(?=[:<])/g, (label) => /\S\s+\S/.test(label) && judgeLabel(label) === 'plain'],
];

function marksInCode(text: string): number[] {
  return codeMarks.flatMap(
    ([pattern, isPrivate]) =>
      text.matchAll(pattern).find(([, words = '']) => !ordinaryInCode.test(words) && isPrivate(words))
        ?.index ?? [],
  );
}

function namesPrivateColumn(table: string): boolean {
  const [header = ''] = table.split('\n', 1);
  return header.split(/[,;\t]/).some((title) => judgeLabel(title) === 'plain');
}
