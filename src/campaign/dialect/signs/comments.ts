import { announcesRange, mayHoldSign, rangeMarkOf } from '../../../language/privacy/index.ts';
import { continues, endOfParagraph } from './extents.ts';
import { withoutFiller, type Line } from './lines.ts';
import { rangeOf, type Range, type Scan } from './scan.ts';

export interface Comment extends Range {
  words: string;
  isForeign?: boolean;
}

/** C's, kramdown's, Liquid's, Jinja's, Handlebars', CriticMarkup's and those of `<% %>` templates, with Templater's scripts. */
const syntaxes = [
  { open: /(?<![^\s("“'‘>.!?\uFDD2\uFDD3])\/\*(?![./])/g, close: /\*\/(?!\})/g },
  { open: /\{::\s*comment\s*\}/gi, close: /\{:\/(?:comment)?\}/gi },
  { open: /\{%-?\s*comment\s*-?%\}/gi, close: /\{%-?\s*endcomment\s*-?%\}/gi },
  { open: /\{#(?=\s)/g, close: /#\}/g },
  { open: /\{\{!(?:--)?/g, close: /\}\}/g },
  { open: /\{>>/g, close: /<<\}/g },
  { open: /<%(?:#|--|[-_]?\*)/g, close: /%>/g },
];

/** `[//]: # (words)`: the definition of a link that nothing uses. */
const linkStyle = /^\[(?:\/\/|comment|[^\]]{0,80}(?=\]:\s*(?:#|<>)\s+\S))\]:\s*(?:#|<>)?\s*(.?)/i;

/** Hides other programs' comments, and returns them. */
export function hideForeignComments(scan: Scan): Comment[] {
  const comments: Comment[] = [];
  const add = (start: number, innerStart: number, innerEnd: number, end: number): void => {
    scan.hide(start, end);
    comments.push({ start, end, words: scan.text.slice(innerStart, innerEnd), isForeign: true });
  };

  for (const { open, close } of syntaxes) {
    let taken = 0;
    for (const opening of scan.marks(open).map((match) => rangeOf(match))) {
      if (opening.start < taken) continue;
      close.lastIndex = opening.end;
      const closing = close.exec(scan.text);
      if (closing) add(opening.start, opening.end, closing.index, close.lastIndex);
      else scan.doubtEnd(opening);
      taken = closing ? close.lastIndex : Infinity;
    }
  }

  for (let index = 0; index < scan.lines.length; index++) {
    const line = scan.lines[index]!;
    const [head, first = ''] = linkStyle.exec(line.content) ?? [];
    if (!head || line.kind === 'code' || scan.isPublic(line.at)) continue;
    const closer = { '(': ')', '"': '"', "'": "'" }[first];
    if (closer) {
      const last = endOfLinkComment(scan.lines, index, closer);
      if (last === undefined) scan.doubtEnd({ start: line.at, end: line.at + head.length });
      index = last ?? endOfParagraph(scan.lines, index);
    }
    const { end } = scan.lines[index]!;
    add(line.at, line.at + head.length - (closer ? 0 : 1), end - (closer ? 1 : 0), end);
  }
  return comments;
}

/** The line of its paragraph on which such a comment's bracket or quotation mark is closed. */
function endOfLinkComment(lines: Line[], first: number, closer: string): number | undefined {
  let open = 0;
  for (let index = first; index === first || continues(lines[index - 1], lines[index]); index++) {
    const { content } = lines[index]!;
    open += content.split('(').length - content.split(')').length;
    if (content.endsWith(closer) && (closer !== ')' || open <= 0)) return index;
  }
  return undefined;
}

/** A comment as programmers write it, alone or after some words. `// ALL HANDS`, `// Day 3` and `// a //` are ornament. */
const slashes =
  /(?<=^[\s>*-]{0,12}|\| {1,9}|<br>|[.!?]["”»)*_]{0,3} {1,9}|\p{L} (?=\/\/ \p{Ll}(?!.{0,300}\/\/))(?<!\/\/.{0,200}))\/\/(?!\/|[\w-]+\.\w| ?\p{L}+ \d[^\p{L}\n]*$)(?=.{0,300}?(?:\p{Ll}|TODO))(?!.{0,300}\/\/[ \t]*$)/gmu;

export function doubtSlashComments(scan: Scan): void {
  for (const { index } of scan.text.includes('//') ? scan.marks(slashes) : []) {
    if (!scan.isInHandout(index))
      scan.doubt(
        { start: index, end: index + 2 },
        'may start a comment',
        'put %% before and after the comment',
      );
  }
}

/** Lines such as `// secret`, `--- END GM ONLY ---` or "The rest is GM only", which are used as comments would be. */
export function markerLines(scan: Scan): Comment[] {
  return scan.lines.flatMap(({ kind, isItem, content, at, end }) => {
    if ((kind !== 'text' && kind !== 'heading') || isItem || content.length > 70) return [];
    if (/^[[{<:!]|^\/\*/.test(content) || !mayHoldSign(content)) return [];
    const words = withoutFiller(content).replace(/^\/\//, '');
    const isSetOff = kind === 'text' && (/^[-=*_/#~]/.test(content) || words === words.toUpperCase());
    if (!(isSetOff || announcesRange(words)) || rangeMarkOf(words)?.verdict !== 'plain') return [];
    return [{ start: at, end, words }];
  });
}
