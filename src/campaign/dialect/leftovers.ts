import type { Fault } from '../../base/problems.ts';
import { isSlipForSecret, judgeMarkName } from '../../language/privacy/index.ts';
import { hideOrPublish } from './signs/scan.ts';

/** Marks that were meant to hide something. Where one has a `name`, that decides. */
const attempts = [
  /[<‹＜]\s*(?:\/\s*)?(?<name>\p{L}[\p{L} _-]{0,20}?)\s*(?:\/?[>›＞]|:)/gu,
  /[<‹＜〈](?:\/\s?)?(?<slip>\p{L}{5,16})(?![\p{L}\d@.])/gu,
  /(?<![^\s/])secret>/gi,
  /[[{(«]\s*\/\s*(?<name>\p{L}[\p{L} _-]{0,20})[\]})»]/gu,
  /^[^\S\n]*(?:[[{]secrets?[\]}]|!secret\b)/gim,
  /^[^\S\n]*(?::::+|!!!)\s*(?<name>\p{L}[\p{L}_-]{0,20})/gmu,
  /\{%\s*(?:comment|(?<name>\p{L}[\p{L}_-]{0,20}))\s*%\}/gu,
  /(?:[[({]\s*[!¡]|!\[)\s*(?<name>\p{L}[\p{L} _-]{0,20})[\])}]/gu,
  /\[\s*!\s*(?:secret|gm\b|[^\]\n|]{1,40}\|\s*for\b)/gi,
  /<--\s.{0,300}\s-->|\*\/\}/g,
];

/** Fields, and other programs' comments and spoilers, which are honest enough in code. */
const borrowedMarks = [
  /^(?:draft|secret)\s*:\s*(?:true|yes)\s*(?:$|#)/gim,
  /(?<![^\s(])\/\*[^*\n]{1,500}\*\/|\{[*#] [^\n]{1,500} [*#]\}|\{\/\//g,
  /\/\*\s[^*]{1,500}\s\*\/|\[(?:\/\/|comment)\]:\s*(?:#|<>)/g,
  /\|{3}[^|\n]{1,500}\|{3}|> ! [^\n!]{1,500} ! </g,
  /<! [^<>\n]{1,500}>|<\w+ hidden>/g,
  /(?<![^\s(])\|\|[^\s|][^|\n]{0,500}\|\||(?:^|>)![^\n!]{1,500}!</gm,
];

/** Something that each of those has, and most text lacks. An invisible character may be parting it. */
const anyMark = /[<‹＜〈>!¡}\p{Cf}]|[[{(«]\s*\/|secrets?\]|\]:|:::|:\s*(?:true|yes)|\*\/|\|\|/iu;

/**
 * What in published text looks like a failed attempt to hide something. It is a last look, after parsing, for marks
 * that are too broken to be paired, or that only come together once comments and escapes are gone.
 */
export function findLeftovers(text: string, isProse = false): string[] {
  if (!anyMark.test(text)) return [];
  const visible = text.replace(/\p{Cf}/gu, '');
  return [...attempts, ...(isProse ? borrowedMarks : [])]
    .filter((pattern) => visible.search(pattern) >= 0)
    .flatMap((pattern) => [...visible.matchAll(pattern)])
    .filter(({ groups: { name, slip } = {} }) =>
      slip ? isSlipForSecret(slip) : name === undefined || judgeMarkName(name) === 'plain',
    )
    .sort((a, b) => a.index - b.index)
    .map(([mark]) => mark.trim());
}

export function findLeftover(text: string, isProse = false): string | undefined {
  return findLeftovers(text, isProse)[0];
}

export function describeLeftover(leftover: string): Fault {
  const isField = /^(draft|secret)\s*:/i.test(leftover);
  return {
    message: `"${leftover}" looks meant to hide something, but would be published.`,
    fix: hideOrPublish(
      `"${leftover}"`,
      isField ? 'move it up between the two --- lines at the top of the file' : undefined,
    ),
  };
}
