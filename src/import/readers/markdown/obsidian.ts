import type { Blockquote, Paragraph, PhrasingContent, RootContent, Table, TableRow } from 'mdast';
import { calloutKind, nearestKind, splitCallout } from '../../../campaign/dialect/callouts.ts';
import { pluginBlock } from '../../../campaign/dialect/plug-ins.ts';
import { bracketed } from '../../../campaign/dialect/spans.ts';
import { isWrapped, withLineBreaks } from '../../../edition/bodies/line-breaks.ts';
import { nearest } from '../../../base/problems.ts';
import { judgeLabel, judgeMarkName } from '../../../language/privacy/index.ts';
import { takeBlockNames } from '../../block-names.ts';
import type { Manuscript } from '../../manuscript.ts';
import { callout, ourComment, paragraph, secret, table as tableOf } from '../../nodes.ts';
import { clip } from '../../patterns.ts';
import { lineOf, rewrite, shownText } from '../../tree.ts';
import { takeBodyField } from './front-matter.ts';
import type { Rewriter } from './rewriter.ts';

const fenced =
  /^((?:> ?)*) {0,3}(`{3,}|~{3,})[^\S\n]*([\w-]+).*\n((?:(?!\1 {0,3}\2).*\n)*?)\1 {0,3}\2[`~]*[^\S\n]*$/gm;
const diagram = /^(?:mermaid|chart|timeline.*)$/i;
const fieldName = String.raw`[*_]{0,2}(\p{L}[\p{L}\d '_-]{0,40}?)(?::?[*_]{1,2})? {0,20}::(?!:)[*_]{0,2}`;
const lineField = new RegExp(String.raw`^([ \t>]{0,40}(?:[-*+] (?:\[.\] )?)?)${fieldName}(.*)`, 'gmu');
const inlineField = new RegExp(
  String.raw`(?<!\[)\[${fieldName}(${bracketed})\]|\(${fieldName}((?:[^()\n]|\([^()\n]{0,200}\)){0,500})\)`,
  'gu',
);
/** A link whose words start or end with the space that parts it from the next word. */
const spaceAtStart = /(?<=[\p{L}\p{N}.,;:)])(\[\[[^[\]|\n]{1,300}\|) /gu;
const spaceAtEnd = /(\[\[[^[\]\n]{1,300}) \]\](?=[\p{L}\p{N}[(])/gu;
const inlineFootnote = new RegExp(String.raw`(?<![\\[])\^\[(?!\s*\])(${bracketed})\]`, 'g');
/** A web address may have `==` in it. */
const highlight = /\w:\/\/\S+|(?<![=\\])==(?=[^\s=])((?:[^=\n]|=(?!=)|\n(?!\s*\n)){1,2000})==(?!=)/g;

const tag = /(?<!\S)#\p{L}[\p{L}\p{N}_/-]*/gu;

/** Before parsing: an admonition becomes a callout, and a block that only a plug-in could draw becomes a comment. */
export function rewriteFences(typed: string, { doubts }: Manuscript): string {
  return typed.replace(fenced, (whole, margin: string, _fence, language: string, inner: string) => {
    if (/^ad-/.test(language) && !margin) {
      const lines = `[!${language.slice(3)}] ${inner.startsWith('title:') ? inner.slice(6) : `\n${inner}`}`;
      return `\n${lines.trimEnd().replace(/^/gm, '> ')}\n`;
    }
    if (!pluginBlock.test(language) && !diagram.test(language) && judgeMarkName(language) === 'innocent')
      return whole;
    const message = `This ${language} block can't run outside Obsidian, so it is kept in a comment.`;
    doubts.push({ message, near: `${language}\n` });
    // The block may itself be inside a comment or secret, which nothing in it must close.
    const words = inner.replace(/%%|(?<=--)(?=>)|<(?=\s?\/?\s?secret)/gi, ' ');
    return `${margin}<!-- ${language}\n${words}${margin}-->`;
  });
}

/** Rewrites Obsidian's highlights, inline footnotes and Dataview fields. */
export const rewriteObsidian: Rewriter = (text, manuscript) => {
  const footnotes: string[] = [];
  const footnote = (words: string): string => {
    const mark = `[^inline-${++manuscript.inlineFootnotes}]`;
    footnotes.push(`${mark}: ${words}`);
    return mark;
  };
  const field = (name: string, value: string, isNamed: boolean): string => {
    if (takeBodyField(name, value.trim(), manuscript)) return '';
    const shown = isNamed ? `**${name}:** ${value.trim()}` : value.trim();
    // "GM:: Wren Alder" gives a credit.
    const isName = /^\p{Lu}\S*(?: \p{Lu}\S*){0,2}$/u.test(value.trim());
    const isPrivate =
      judgeLabel(name.replace(/[_-]/g, ' ')) !== 'innocent' || (judgeMarkName(name) === 'plain' && !isName);
    return isPrivate ? `<span hidden>${shown}</span>` : shown;
  };
  const rewritten = text
    .replace(spaceAtStart, ' $1')
    .replace(spaceAtEnd, '$1]] ')
    .replace(inlineField, (_, name, value, bareName, bare) => field(name ?? bareName, value ?? bare, !!name))
    .replace(lineField, (_, margin, name, value) => margin + field(name, value, true))
    .replace(highlight, (whole, words) => (words ? `<mark>${words}</mark>` : whole))
    .replace(inlineFootnote, (_, words) => footnote(words));
  return [rewritten, ...footnotes].join('\n\n');
};

/** Carries over what Obsidian adds to Markdown: callouts, tags, block names and its line breaks. */
export function convertObsidian(manuscript: Manuscript): void {
  const { tree, fields, moved } = manuscript;
  takeBlockNames(tree);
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
    if (node.type === 'code' && !node.value.trim()) return [];
    if (node.type === 'table') return withCommentsAfter(node);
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
  const names = typed.split(/[\s|:=]+/);
  const type = typed.split('|')[0]?.trim() ?? '';
  const kind = nearestKind(type);
  const { title, body } = splitCallout(quote);
  const isPrivate = [type, ...names].some((name) => name === 'for' || judgeMarkName(name) !== 'innocent');
  if (kind && !isPrivate) return { ...callout(kind, title, body), data: quote.data };
  if (!isPrivate) {
    const message = `[!${clip(type, 20)}] is not a type of callout that we know, so it is now a secret.`;
    doubts.push({ message, near: '<Secret>' });
  }
  const hidden = secret(
    title.length > 0 ? [paragraph([{ type: 'strong', children: title }]), ...body] : body,
    true,
  );
  return { ...hidden, data: { wasCallout: isPrivate } };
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
    { ...tableOf(rows), align: table.align, data: table.data },
    ...table.children.slice(end).map((row) => paragraph(contentOf(row))),
  ];
}

/** Obsidian breaks a line wherever the file does, unless the paragraph was plainly wrapped to a width. */
function withBreaks(block: Paragraph): Paragraph {
  if (!isWrapped(shownText(block))) block.children = withLineBreaks(block.children);
  return block;
}
