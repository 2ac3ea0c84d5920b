import type { Html } from 'mdast';
import type { Manuscript } from '../../manuscript.ts';
import { ourComment } from '../../nodes.ts';
import { rewriteAdmonitions } from './admonitions.ts';
import { rewriteHomebrewery } from './homebrewery.ts';
import { rewriteNotion } from './notion.ts';
import { rewriteObsidian } from './obsidian.ts';
import { rewriteAttributeLists, rewriteLiquid, rewriteMdx } from './templates.ts';
import type { Rewriter } from './rewriter.ts';

const rewriters: Rewriter[] = [
  rewriteNotion,
  rewriteHomebrewery,
  rewriteLiquid,
  rewriteMdx,
  rewriteAdmonitions,
  rewriteAttributeLists,
  rewriteObsidian,
  openHtmlBlocks,
];

const inlineCode = /(?<![`\\])(`{1,9})(?!`).{1,500}?(?<!`)\1(?!`)/g;
const fence = /^(?:`{3,}(?=[^`]*$)|~{3,4}(?!~))/;

/**
 * Rewrites other programs' additions to Markdown as plain Markdown and HTML, leaving code as it is. `hold` gives a
 * placeholder that the parser will turn into the node.
 */
export function rewriteMarks(typed: string, manuscript: Manuscript, hold: (node: Html) => string): string {
  const code: string[] = [];
  const protect = (part: string): string => `\uFDD2${code.push(part) - 1}\uFDD2`;
  const restore = (text: string): string => text.replace(/\uFDD2(\d+)\uFDD2/g, (_, at) => code[at] ?? '');
  let open: string | undefined;
  const lines = typed.split('\n').map((line) => {
    const rest = line.replace(/^[\s>]*/, '');
    const [wasOpen, mark] = [open, fence.exec(rest)?.[0]];
    if (!open) open = mark;
    else if (mark?.startsWith(open) && mark === rest.trim()) open = undefined;
    if (!wasOpen && !open) return line.replace(inlineCode, protect);
    return rest ? line.slice(0, -rest.length) + protect(rest) : line;
  });
  const comment = (text: string): string => hold(ourComment(restore(text)));
  return restore(rewriters.reduce((text, rewrite) => rewrite(text, manuscript, comment), lines.join('\n')));
}

/** Docusaurus' own, which unlike HTML's don't end a paragraph. */
const components = 'tabs|tabitem|admonition|callout';
const componentLine = new RegExp(String.raw`^ {0,3}<\/?(?:${components})\b`, 'gim');
const container = String.raw`<\/?(?:div|aside|section|center|details|summary|blockquote|figure|${components})\b[^<>]{0,500}>`;
const markdownInHtml = new RegExp(
  String.raw`^( {0,3}|\s{0,40}(?=<\/?aside))(${container}(?:.{0,500}${container})?)[ \t]*\n(?=\1 {0,3}(?:[^\s<]|<(?:b|i|em|strong|span|img|a)\b))`,
  'gim',
);

const indentedInHtml = new RegExp(
  String.raw`^( {0,3}${container}[ \t]*\n)(?=( {4,40}|\t{1,10})\S)((?:\2.*\n|[ \t]*\n)+)`,
  'gim',
);

/**
 * Most programs read Markdown on the line after a tag such as `<div>`, however far it is indented. Our parser needs
 * an empty line first, and would take the indent for code.
 */
function openHtmlBlocks(text: string): string {
  const dedent = (part: string): string =>
    part.replace(
      indentedInHtml,
      (_, tag: string, indent: string, inner: string) =>
        tag + dedent(`\n${inner}`.replaceAll(`\n${indent}`, '\n').slice(1)),
    );
  return dedent(text).replace(markdownInHtml, '$1$2\n\n').replace(componentLine, '\n$&');
}
