import type { Blockquote, Paragraph, PhrasingContent, RootContent, Table, TableRow } from 'mdast';
import {
  calloutKind,
  calloutKinds,
  secretCalloutKinds,
  splitCallout,
} from '../../../campaign/dialect/callouts.ts';
import { nearest } from '../../../base/problems.ts';
import type { Manuscript } from '../../manuscript.ts';
import { ourComment, paragraph, secret, table as tableOf, text } from '../../nodes.ts';
import { clip } from '../../shapes.ts';
import { lineOf, rewrite, shownText } from '../../tree.ts';
import { privateTag } from './front-matter.ts';

const fenced =
  /^((?:> ?)*) {0,3}(`{3,}|~{3,})[^\S\n]*([\w-]+).*\n((?:(?!\1 {0,3}\2).*\n)*?)\1 {0,3}\2[`~]*[^\S\n]*$/gm;
const pluginBlock =
  /^(?:dataview(?:js)?|query|tasks|base|leaflet|button|meta-bind.*|mermaid|chart|encounter.*|timeline.*|calendarium|table-of-contents|toc|compressed-json|secrets?|[gd]m)$/i;
/** A highlight, or a spoiler as chat programs write one. */
const marked = /(==(?=\S)[^=\n]{1,500}==|\|\|(?=\S)[^|\n]{1,500}\|\|)/;
const tag = /(?<!\S)#\p{L}[\p{L}\p{N}_/-]*/gu;

/** Before parsing: an admonition becomes a callout, and a block that only a plug-in could draw becomes a comment. */
export function rewriteFences(typed: string, { doubts }: Manuscript): string {
  return typed.replace(fenced, (whole, margin: string, _fence, language: string, inner: string) => {
    if (/^ad-/.test(language) && !margin) {
      const lines = `[!${language.slice(3)}] ${inner.startsWith('title:') ? inner.slice(6) : `\n${inner}`}`;
      return `\n${lines.trimEnd().replace(/^/gm, '> ')}\n`;
    }
    if (!pluginBlock.test(language)) return whole;
    const message = `This ${language} block can't run outside Obsidian, so it is kept in a comment.`;
    doubts.push({ message, near: `${language}\n` });
    // The block may itself be inside a comment or secret, which nothing in it must close.
    const words = inner.replace(/%%|(?<=--)(?=>)|<(?=\s?\/?\s?secret)/gi, ' ');
    return `${margin}<!-- ${language}\n${words}${margin}-->`;
  });
}

/** Carries over what Obsidian adds to Markdown: callouts, tags, highlights, block ids and its line breaks. */
export function convertObsidian(manuscript: Manuscript): void {
  const { tree, fields, furniture, moved } = manuscript;
  rewrite(tree, (node) => (node.type === 'blockquote' ? convertCallout(node, manuscript) : undefined));
  rewrite(tree, (node) => {
    if (node.type === 'inlineCode' && /^(?:\$?= ?\S|INPUT\[|VIEW\[|BUTTON\[)/.test(node.value)) {
      return ourComment(node.value);
    }
    if (
      node.type === 'code' &&
      node.lang &&
      (!/^[\w+-]+$/.test(node.lang) || nearest(node.lang, ['calculator']))
    ) {
      return { type: 'code', value: `${node.lang}\n${node.value}` };
    }
    if (node.type === 'table') return withCommentsAfter(node);
    if (node.type === 'text') {
      if (node.value.match(tag)?.some((found) => privateTag.test(found))) fields.secret = true;
      const words = node.value.replace(/(?:^| )\^[a-z\d-]{4,}$/gim, (id) => (furniture.push(id.trim()), ''));
      return words.split(marked).map((part, at) => {
        if (at % 2 === 0) return text(part);
        const children = [text(part.slice(2, -2))];
        return part.startsWith('=') ? { type: 'element', tag: 'mark', children } : secret(children, false);
      });
    }
    return node.type === 'paragraph' ? withBreaks(node) : undefined;
  });
  tree.children = tree.children.filter((block) => {
    const line =
      block.type === 'paragraph' && block.children.every(({ type }) => type === 'text') ? lineOf(block) : '';
    if (!line || line.replace(tag, '').trim()) return true;
    fields.tags = [...new Set([...(fields.tags ?? []), ...line.split(' ').map((found) => found.slice(1))])];
    moved.push(line);
    return false;
  });
}

/** A type that we don't know may have been meant for the GM alone. */
function convertCallout(quote: Blockquote, { doubts }: Manuscript): RootContent | undefined {
  const typed = calloutKind(quote);
  if (typed === undefined) return undefined;
  const kind = typed.split('|')[0]?.trim() ?? '';
  const { title, body } = splitCallout(quote);
  const isPrivate = secretCalloutKinds.includes(kind) || /\b(?:secret|[gd]m|private|hidden)\b/.test(typed);
  if (calloutKinds.includes(kind) && !isPrivate) {
    return { type: 'callout', kind, children: [{ type: 'calloutTitle', children: title }, ...body] };
  }
  if (!isPrivate) {
    const message = `[!${clip(kind, 20)}] is not a type of callout that we know, so it is now a secret.`;
    doubts.push({ message, near: '<Secret>' });
  }
  return secret(title.length > 0 ? [paragraph([{ type: 'strong', children: title }]), ...body] : body, true);
}

/** A comment on the line under a table is no row of it. */
function withCommentsAfter(table: Table): RootContent[] {
  const contentOf = (row: TableRow): PhrasingContent[] =>
    row.children
      .flatMap(({ children }) => children)
      .filter((node) => node.type !== 'text' || node.value.trim());
  const isComment = (row: TableRow): boolean =>
    contentOf(row).length === 1 && contentOf(row)[0]?.type === 'html';
  const end = Math.max(table.children.findLastIndex((row) => !isComment(row)) + 1, 1);
  // A row with more cells than the header would fail `check`, so the header is widened.
  const rows = table.children.slice(0, end).map((row) => row.children.map(({ children }) => children));
  return [
    { ...tableOf(rows), align: table.align },
    ...table.children.slice(end).map((row) => paragraph(contentOf(row))),
  ];
}

/** Obsidian breaks a line wherever the file does, unless the paragraph was plainly wrapped to a width. */
function withBreaks(block: Paragraph): Paragraph {
  if (/^.{50,100}(?<![.!?:])\n\p{Ll}/mu.test(shownText(block))) return block;
  rewrite(block, (node) => {
    if (node.type !== 'text') return undefined;
    return node.value
      .split('\n')
      .flatMap((line, at): PhrasingContent[] => (at > 0 ? [{ type: 'break' }, text(line)] : [text(line)]));
  });
  return block;
}
