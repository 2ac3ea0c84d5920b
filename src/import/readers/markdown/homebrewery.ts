import { attributesFor, tagLine, type Rewriter } from './rewriter.ts';

const styles = String.raw`(?:[^\s"{}]|"[^"\n]{0,200}"){0,500}`;
const pageBreak = /^[ \t]*\\(?:page|column)(?:break(?:num)?)?(?: ?\{.*\})?[ \t]*$/gim;
const blockEdge = new RegExp(String.raw`^[ \t]{0,40}(?:\{\{(${styles})(?:\}\})?|\}\})[ \t]*$`, 'gm');
const span = new RegExp(String.raw`\{\{(${styles})(?: ([^{}]{0,2000}))?\}\}`, 'g');
const injected = new RegExp(String.raw` ?(?<![{$])\{((?=[\w#-]+[,:}])${styles})\}(?!\})`, 'g');
const ownMark = /^```metadata$|^\{\{[a-z][^\s{}]{0,500}$|\{\{(?:pageNumber\b|\w+,[\w#])|^___\n> ?## /m;

const twoHeaders = /^(\|.*)\n(\|.*)(?=\n\|(?=.*-)[-:| ]+$)/gm;

/** What is only there for the printed page. */
const printOnly =
  /^\{\{(?:toc|index)\b.*\n(?:(?!\}\}).*\n){1,1000}\}\}$|\{\{(?:pageNumber|footnote|watermark)\b[^{}]{0,200}\}\}|<div class=['"](?:pageNumber|footnote|watermark)\b[^<>]{0,40}>[^<>]{0,200}<\/div>/gm;

/** Whether a text was written for the Homebrewery or GM Binder, which save their Markdown as `.txt`. */
export function isBrew(text: string): boolean {
  return text.search(pageBreak) >= 0 || ownMark.test(text);
}

/** A brew's settings as ordinary front matter, and without the style sheet that follows them. */
export function withBrewFrontMatter(text: string): string {
  return text.replace(/^\s*```metadata\n([^]*?)^```$(?:\s*```css\n[^]*?^```$)?/my, '---\n$1---');
}

/** Makes HTML of the Homebrewery's `{{ }}` blocks and spans, and drops its page layout. */
export const rewriteHomebrewery: Rewriter = (typed, { leftOut, moved }) => {
  if (!isBrew(typed)) return typed;
  let text = typed
    .replace(printOnly, (found) => (leftOut.push(found), ''))
    .replace(pageBreak, '')
    .replace(/^:+[ \t]*$|^_{3,}\n(?=(?:_{3,}\n)?>)/gm, '')
    // Right under a line of text, a ruler parts a stat block.
    .replace(/^((?:> ?)*)_{3,}[ \t]*$/gm, '$1\n$1___\n$1')
    .replace(/^::(?!:) */gm, '')
    .replace(twoHeaders, (_, upper, lower) => (moved.push(upper, lower), joinHeaders(upper, lower)))
    .replace(/\^(?= *\|)/g, '')
    .replace(blockEdge, (line, list) => {
      if (list === undefined) return tagLine('', '/div');
      return line.includes('}}') ? '' : tagLine('', `div ${attributesFor(list)}`);
    })
    .replace(injected, (found, list) => (/[:,]/.test(list) ? ` {: ${list}}` : found));
  for (let depth = 0; depth < 5; depth++)
    text = text.replace(span, (_, list, words = '') => `<span ${attributesFor(list)}>${words}</span>`);
  return text;
};

/** A class's table has two rows of headers, and ours have one. */
function joinHeaders(upper: string, lower: string): string {
  const above = upper.split('|').map((cell) => cell.replace(/^[\s-]+|[\s-]+$/g, ''));
  return lower
    .split('|')
    .map((cell, column) => `${above[column] ?? ''} ${cell}`)
    .join('|')
    .trim();
}
