import {
  findSetOffPhrase,
  findWarning,
  judgeHeading,
  judgeLabel,
  mayHoldSign,
  shutsPlayersOut,
  startsWithArticle,
  type Verdict,
} from '../../../language/privacy/index.ts';
import { continues } from './extents.ts';
import { withoutFiller } from './lines.ts';
import type { Range, Scan } from './scan.ts';
import { breaksSentence, joinLines, partsFacts, reachesMargin } from './wrapping.ts';

/** Words such as "GM only:" that say whom the text after them is for. */
export interface Label extends Range {
  verdict: Exclude<Verdict, 'innocent'>;
  /** Whether nothing comes before it, and whether nothing comes after. */
  isFirst: boolean;
  isLast: boolean;
  /** Whether it is "secret" or the like, with no word of the GM or the players. */
  isBare: boolean;
}

/** After a sentence, a dash or a line break, or before emphasis. */
const laterStarts =
  /(?<sentence>[.!?…;:]["”’»)*_]{0,4}\s+|\s[-–—]\s+|<br\s*\/?>\s*)|\s(?=[*_]{1,8}[^\s*_])/gi;
const decoration = /^(?::\w+:(?=\s)|[^\p{L}\p{N}])*/u;
const ending =
  /(?<colon>[:：])|(?<dash>\s-+\s|[–—])|(?<stop>(?<!\.\p{L})[.!,](?=[\s*_]|$))|(?<mark>[*=]|_(?![\p{L}\p{N}])|[\])}】])|$/u;

/** "Players: keep out" is one label, in spite of its colon. */
const address = /^([^:,]{1,30})[:,]([^:,.!*]{1,40})/;

const weaker = { plain: 'doubtful', doubtful: 'innocent', innocent: 'innocent' } as const;

/** What may stand between a label's words: a line break, or emphasis that only its last words have. */
const partings = /<[wW]?[bB][rR]\s*\/?>|(?<=\p{L} )[*_]{1,3}(?=\p{Ll}[\p{L} ]{0,30}(?:[*_]{1,3}:|:[*_]))/gu;

/** The first label that starts on a line. Where the text is wrapped, it may end on the next. */
export function labelOn({ lines, text }: Scan, index: number): Label | undefined {
  const [before, line, next] = [lines[index - 1], lines[index]!, lines[index + 1]];
  const startsSentence = !breaksSentence(before, line);
  const own = findLabel(line.content, line.at, startsSentence);
  if (!next || !continues(line, next) || !/[\p{L}\\:,]$/u.test(line.content)) return own;
  // At the margin, "The GM only" may go on with "rolls when it matters".
  const mayBeSubject =
    own?.isLast &&
    !own.isFirst &&
    reachesMargin(line) &&
    breaksSentence(line, next) &&
    startsWithArticle(text.slice(own.start, own.end));
  if ((own?.verdict === 'plain' && !mayBeSubject) || partsFacts(line.content, next.content)) return own;
  const label = findLabel(joinLines(line.content, line.at, next), line.at, startsSentence);
  if (mayBeSubject) return label && label.start < line.end ? label : undefined;
  if (!label || label.start >= line.end || label.end <= next.at) return own;
  const other = findLabel(next.content, next.at, !breaksSentence(line, next));
  return other?.isFirst && other.verdict === 'plain' ? own : label;
}

/** The first label in a line or cell that starts at the offset `base`. `startsSentence` is false for wrapped text. */
export function findLabel(typed: string, base: number, startsSentence: boolean): Label | undefined {
  if (!mayHoldSign(typed)) return undefined;
  const joined = typed.replace(partings, (parting, at: number) => {
    const [before, after] = [typed.slice(Math.max(at - 80, 0), at), typed.slice(at + parting.length)];
    return partsFacts(before.split(partings).at(-1)!.trimEnd(), after) ? parting : ' '.repeat(parting.length);
  });
  const label = firstLabel(typed, base, startsSentence);
  return label ?? (joined === typed ? undefined : firstLabel(joined, base, startsSentence));
}

function firstLabel(typed: string, base: number, startsSentence: boolean): Label | undefined {
  const text = typed
    .replace(/<\/?(?:b|strong|i|em|u|mark|small)>/gi, (tag) => '*'.repeat(tag.length))
    .replaceAll('&nbsp;', '      ')
    .replace(address, (whole, name, order) =>
      shutsPlayersOut(whole) && !shutsPlayersOut(name) && !shutsPlayersOut(order)
        ? `${name} ${order}`
        : whole,
    );
  const starts = [{ at: 0, startsSentence }];
  for (const match of text.matchAll(laterStarts))
    starts.push({
      at: match.index + match[0].length,
      startsSentence: match.groups!['sentence'] !== undefined,
    });

  let doubtful: Label | undefined;
  for (const { at, startsSentence } of starts) {
    const found = labelAt(text.slice(at, at + 200), at === 0, startsSentence);
    if (!found) continue;
    const isLast = !/[\p{L}\p{N}\uFDD2]/u.test(text.slice(at + found.length));
    const label = { ...found, start: base + at, end: base + at + found.length, isFirst: at === 0, isLast };
    if (label.verdict === 'doubtful') doubtful ??= label;
    else if (doubtful && doubtful.end <= label.start) return doubtful;
    else return phraseIn(text.slice(0, at), base) ?? label;
  }
  return doubtful ?? phraseIn(text, base);
}

/** "Don't tell the players" or "GM only" where it heads nothing. */
function phraseIn(text: string, base: number): Label | undefined {
  // Tags, addresses and code are no part of the prose.
  const prose = text.replace(/#\S+|`[^`]*`|\]\([^"“]{0,300}?(?:\.\w{2,4}|(?=\s")|(?=\)(?!\.\w)))/g, (run) =>
    '|'.repeat(run.length),
  );
  const phrase = findWarning(prose) ?? findSetOffPhrase(prose);
  if (!phrase) return undefined;
  const start = base + phrase.index;
  return {
    start,
    end: start + phrase.length,
    verdict: 'doubtful',
    isFirst: false,
    isLast: false,
    isBare: false,
  };
}

function labelAt(
  text: string,
  isFirst: boolean,
  startsSentence: boolean,
): (Pick<Label, 'verdict' | 'isBare'> & { length: number }) | undefined {
  const lead = decoration.exec(text)![0];
  if (/\[\[|!\[|\[\s*!|</.test(lead)) return undefined;
  const rest = text.slice(lead.length);
  const [isEmphasised, isBracketed] = [/[*_`]|==/.test(lead), /[[({【]/.test(lead)];
  const first = ending.exec(rest)!;
  // "Motive (GM only):" has a bracket before its colon.
  const colon = first.groups!['mark'] ? /^[^.!?:]{1,60}[)\]][*_\s]*(?=:)/.exec(rest)?.[0].length : undefined;
  const words = withoutFiller(rest.slice(0, colon ?? first.index));
  if (/[([{【][^)\]}】]*$/.test(words)) return undefined;
  let verdict = judgeLabel(words);
  if (verdict === 'innocent') return undefined;

  const after = rest.slice(colon ?? first.index);
  const closing = /^[\s*_=`\])}】]*(?:[:：]+|[-–—]+(?=\s)|[–—.!,]+)?[*_=`\])}】]*/.exec(after)![0];
  const follows = after.slice(closing.length).trimStart();
  const [isSeparated, isClosed] = [/[:：]/.test(closing), /[\])}】]/.test(closing)];
  const isBare = judgeHeading(words) !== 'plain';
  const isLoud = shutsPlayersOut(words) || words === words.toUpperCase();

  // A tag speaks of the whole page.
  if ((isBare && lead.includes('`')) || (/(?<!#)#$/.test(lead) && !/\s/.test(words))) return undefined;
  // A link's words are no label, and a bracket that holds more than its label is hidden as a bracket.
  if (/^[*_]*\][([]/.test(after) || (isBracketed && !isClosed && !/[\])}】]/.test(words))) return undefined;
  if (!startsSentence && !(isSeparated && (isEmphasised || !isBare))) return undefined;
  if (isSeparated) {
    if (isBare && !isFirst && /^\p{Ll}/u.test(words)) return undefined;
  } else if (isEmphasised || isBracketed) {
    if (/^\p{Ll}/u.test(follows) && !/[-–—.!]/.test(closing) && !isLoud) verdict = weaker[verdict];
    if (isBare && !isFirst && !isLoud) return undefined;
  } else if (/[-–—]/.test(closing)) {
    if (verdict === 'doubtful' || (isBare && !isFirst)) return undefined;
  } else if (/[.!,]/.test(closing) || !isFirst) {
    // Later in a line, "Don't tell the players." may speak of the sentence before it.
    const isSure =
      isFirst && !/["“«]/.test(lead) && (closing.includes(',') ? findWarning(words) : shutsPlayersOut(words));
    if (!isSure && !shutsPlayersOut(words) && (isBare || !isFirst || closing.includes(',') || !follows))
      return undefined;
    if (!isSure) verdict = 'doubtful';
  } else if (isBare && !isLoud) return undefined;
  return verdict === 'innocent'
    ? undefined
    : { verdict, isBare, length: text.length - after.length + closing.trimEnd().length };
}
