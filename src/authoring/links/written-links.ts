import { Rewrite } from '../../campaign/dialect/rewrite.ts';
import { isInStatblock } from '../../campaign/dialect/signs/lines.ts';
import { Scan, within } from '../../campaign/dialect/signs/scan.ts';
import { passageRanges } from '../../campaign/facts/typed.ts';

/** Something in a page's text that names a page, as it is typed. */
export interface WrittenLink {
  form: 'wikilink' | 'url' | 'pin' | 'rule' | 'calculator' | 'until';
  /** The name or address, without any heading. */
  name: string;
  /** Where the name starts. Its `heading` follows it at once, and starts with the `#`. */
  at: number;
  heading: string;
  /** For a wikilink that prints its name, the bar that would give it other words to print. */
  bar?: string;
}

const attributeValue =
  /\s*=\s*(?:"(?<a>[^"]*)"|'(?<b>[^']*)'|[“”](?<c>[^“”"]*)[“”"]|\{\s*"?(?<d>[^{}"]*?)"?\s*\}|(?<e>[^\s>]+?)(?=\/?>|\s))/;
const inTag = (tag: string, attribute: string): RegExp =>
  new RegExp(`<\\s{0,3}${tag}\\s(?:[^<>]{0,600}?\\s)?${attribute}${attributeValue.source}`, 'dgi');

/** Dice Roller's `dice: [[Loot^gems]]` is a link although it is code. */
const rolledTable = /`dice(?:-mod)?: ?\[\[(?<a>[^[\]#^|`\n]{1,300})#?\^/dg;

/** In each, the one named group that matches is the name with its heading. */
const patterns: [WrittenLink['form'], RegExp][] = [
  ['pin', inTag('Pin', 'to')],
  ['rule', inTag('Rule', 'id')],
  ['calculator', inTag('Calculator', 'name')],
  ['until', inTag('Secret', 'until')],
  ['wikilink', rolledTable],
  ['wikilink', /!?\[\[(?<a>[^[\]|]{1,300}?)(?:\\?\|[^[\]]{0,300})?\]\](?!\([^\s)]*[/.#]\S)/dg],
  [
    'url',
    /\]\(\s*(?:<(?<a>[^<>\n]{1,500})>|(?<b>[^()<>"\n]{1,300}\.mdx?(?:#[^()"\n]{0,200}?)?)\)|(?<c>(?:[^\s()]|\([^\s()]{0,100}\)){1,500}))/dg,
  ],
  [
    'url',
    /^[ >]{0,20}\[(?!\^)[^\]\n]{1,300}\]:\s+(?:<(?<a>[^<>\n]{1,500})>|(?<b>\S{1,500})(?=[^\S\n]*(?:$|["'(])))/dgm,
  ],
];

/**
 * The links of a file as it is saved, in order: those from `bodyStart` on, and those in the fields that take any. Those
 * in secrets and comments count, and those in code don't.
 */
export function findWrittenLinks(saved: string, bodyStart: number): WrittenLink[] {
  const text = withPlainLineEnds(saved);
  const scan = new Scan(text, text, bodyStart, () => false);
  const isInField = within(passageRanges(text.slice(0, bodyStart)));
  const isFenced = (at: number): boolean => {
    const line = scan.lines[scan.indexAt(at)];
    return line?.kind === 'code' && !isInStatblock(line);
  };
  const found = new Map<number, WrittenLink>();
  for (const [form, pattern] of patterns) {
    for (const match of text.matchAll(pattern)) {
      // A secret is one wherever it stands, even in code.
      const isCode = pattern === rolledTable ? isFenced(match.index) : scan.isCode(match.index);
      const isInert = form !== 'until' && (text[match.index - 1] === '\\' || isCode);
      if (isInert || (match.index < bodyStart && !isInField(match.index))) continue;
      const [start, end] = Object.values(match.indices!.groups!).find(Boolean)!;
      const [, lead = '', whole = ''] = /^(\s*(?:\[\[)?\s*)(.*?)(?:\]\])?\s*$/s.exec(text.slice(start, end))!;
      // In "Issue #15" the # starts no heading.
      const name = whole.split(form === 'url' ? /[?#]/ : /#(?!(?<=\S #)\d)/)[0]!.trimEnd();
      const at = start + lead.length;
      const isInTable = at >= bodyStart && scan.lines[scan.indexAt(at)]?.content.startsWith('|');
      const bar = form === 'wikilink' && /^\[[^|]*$/.test(match[0]) ? (isInTable ? '\\|' : '|') : undefined;
      if (!found.has(at)) found.set(at, { form, name, at, heading: whole.slice(name.length), bar });
    }
  }
  return [...found.values()].sort((a, b) => a.at - b.at);
}

/** Text in which only `\n` ends a line, and every character is where it was. */
export function withPlainLineEnds(saved: string): string {
  return saved.replace(/\r(?=\n)/g, ' ').replaceAll('\r', '\n');
}

/** The text with each link's name and heading replaced by what `respell` gives, if anything. */
export function respellLinks(
  saved: string,
  links: WrittenLink[],
  respell: (link: WrittenLink) => string | undefined,
): string {
  const rewrite = new Rewrite(saved);
  for (const link of links) {
    const spelling = respell(link);
    if (spelling !== undefined)
      rewrite.replace(link.at, link.at + link.name.length + link.heading.length, spelling);
  }
  return rewrite.toString();
}
