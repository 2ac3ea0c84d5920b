import type { Definition, Html, Nodes, Parents, PhrasingContent, Root, RootContent, Text } from 'mdast';
import { markdownToMdast } from 'satteri';
import { mask } from '../../../campaign/dialect/mask.ts';
import { splitParagraph, walk } from '../../../campaign/dialect/text.ts';
import { Tokens } from '../../../campaign/dialect/tokens.ts';
import { isPhrasing } from '../../../edition/text.ts';
import { checkNesting, limits } from '../../limits.ts';
import type { Manuscript } from '../../manuscript.ts';
import { text } from '../../nodes.ts';
import { allText, inlined, isPrivate, rewrite } from '../../tree.ts';
import { convertPage } from '../html/convert.ts';
import { dropSizes } from '../html/lines.ts';
import { parseHtml } from '../html/parse.ts';
import { withoutHidden } from './hidden.ts';
import { rewriteMarks } from './marks.ts';

const tagStart = /(?<!\\)<(?=\/?([a-z][\w-]{0,30})(?:\s[^<>]{0,2000}|\/)?>)/gi;
const emptyTag =
  /^(?:br|hr|img|input|wbr|p|li|t[dhr]|script|style|div|blockquote|span|meta|link|embed|source)$/;
/** Refused before parsing, which takes long over such a line. */
const tooDeep = /^(?:[ \t]{0,8}(?:>|[-*+] |\d{1,9}[.)] )){200}(?![-* ]*$)/m;
const tagMark = '\uFDD1';

/**
 * Parses Markdown as our dialect would, so that its comments, wikilinks and prose such as `2*PC` are read the
 * same way, except that HTML is let through and converted.
 */
export function parseMarkdown(typed: string, manuscript: Manuscript, depth = 0): Root {
  checkNesting(depth, limits.markdownNesting);
  if (tooDeep.test(typed)) checkNesting(Infinity, limits.markdownNesting);
  const tokens = new Tokens();
  const hold = (node: RootContent): string =>
    tokens.inline({ kind: 'node', raw: '', node: node as PhrasingContent });
  // A comment of ours may take in one of the source's.
  const holdComment = (node: Html): string => {
    const pieces = tokens
      .split(node.value)
      .map((piece) => (typeof piece === 'string' ? piece : piece.kind === 'node' ? allText(piece.node) : ''));
    return hold({ ...node, value: pieces.join('') });
  };
  const plain = rewriteMarks(
    withoutHidden(typed, manuscript, hold, (inner) => parseMarkdown(inner, manuscript, depth + 1)),
    manuscript,
    holdComment,
  );
  const closed = new Set(Array.from(plain.matchAll(/<\/([\w-]+)\s*>/g), ([, name]) => name?.toLowerCase()));
  const marked = plain.replace(tagStart, (bracket, name: string) =>
    closed.has(name.toLowerCase()) || emptyTag.test(name.toLowerCase()) ? tagMark : bracket,
  );
  const masked = mask(marked, tokens, (offset) => offset)
    .toString()
    .replaceAll(tagMark, '<');
  const tree = copy(
    markdownToMdast(masked, { features: { gfm: true, frontmatter: false, math: false } }),
    0,
  ) as Root;

  resolveReferences(tree);
  for (const parent of parentsOfHtml(tree).reverse()) convertHtml(parent, manuscript);
  dropSizes(tree);
  const nameNode = (blockName: string): Text => {
    manuscript.moved.push(blockName);
    return { ...text(''), data: { blockName } };
  };
  const restore = (value: string): string => tokens.restore(value).replaceAll(tagMark, '<');
  const expand = (value: string): PhrasingContent[] =>
    tokens
      .split(value)
      .map((piece) =>
        typeof piece !== 'string' && piece.kind === 'node'
          ? { ...piece.node }
          : typeof piece !== 'string' && piece.kind === 'blockName' && !piece.printed
            ? nameNode(piece.name)
            : text(restore(typeof piece === 'string' ? piece : piece.raw)),
      );
  rewrite(tree, (node) => {
    if (node.type === 'text') return expand(node.value);
    if (node.type === 'paragraph' && !node.children.every(isPhrasing))
      return splitParagraph<RootContent>(node.children, (child) => !isPhrasing(child));
    // What is private in code, an address or a picture's words is moved to just after it.
    const hidden: RootContent[] = [];
    for (const key of ['value', 'url', 'title', 'alt', 'lang'] as const) {
      const value: unknown = Reflect.get(node, key);
      if (typeof value !== 'string') continue;
      const isInItsWords = node.type === 'link' && node.children.some(isPrivate);
      if (node.type !== 'html' && !isInItsWords) hidden.push(...expand(value).filter(isPrivate));
      Reflect.set(node, key, key === 'url' ? restore(value).replace(/^<(.*)>$/, '$1') : restore(value));
    }
    return [node, ...hidden];
  });
  return tree;
}

/** The parser's nodes are read lazily and can't be changed. */
function copy(node: Nodes, depth: number): Nodes {
  checkNesting(depth, limits.markdownNesting);
  const made: Record<string, unknown> = {};
  for (const key of 'type value url title alt lang depth ordered start spread checked align identifier'.split(
    ' ',
  )) {
    const value: unknown = Reflect.get(node, key);
    if (value !== undefined) made[key] = value;
  }
  if ('children' in node) made['children'] = node.children.map((child) => copy(child, depth + 1));
  return made as unknown as Nodes;
}

function resolveReferences(tree: Root): void {
  const definitions = new Map<string, Definition>();
  const used = new Set<string>();
  walk(tree, (node) => {
    if (node.type === 'definition') definitions.set(node.identifier, node);
    if (node.type === 'linkReference' || node.type === 'imageReference') used.add(node.identifier);
  });
  if (definitions.size === 0) return;
  rewrite(tree, (node) => {
    if (node.type === 'definition') {
      const typed = `<!-- [${node.identifier}]: ${node.url} ${node.title ?? ''} -->`;
      return used.has(node.identifier) ? [] : { type: 'html', value: typed };
    }
    if (node.type !== 'linkReference' && node.type !== 'imageReference') return undefined;
    const url = definitions.get(node.identifier)?.url ?? '';
    return node.type === 'linkReference'
      ? { type: 'link', url, children: node.children }
      : { type: 'image', url, alt: node.alt };
  });
}

function parentsOfHtml(tree: Root): Parents[] {
  const parents: Parents[] = [];
  walk(tree, (node) => {
    if ('children' in node && node.children.some(({ type }) => type === 'html')) parents.push(node);
  });
  return parents;
}

/** A tag may open in one node and close in a later one, so the nodes between go through the HTML as stand-ins. */
function convertHtml(parent: Parents, manuscript: Manuscript): void {
  const held: RootContent[] = [...parent.children];
  const isInline = !/^(?:root|blockquote|listItem|footnoteDefinition)$/.test(parent.type);
  const html = held.map((node, at) => {
    if (node.type === 'html') return node.value;
    if (node.type === 'text')
      return node.value.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('\n', '<br>');
    return `<${isPhrasing(node) ? 'img' : 'hr'} data-node="${at}">`;
  });
  const page = parseHtml(html.join(''), true);
  const { children } = convertPage(page, manuscript, held);
  (parent.children as RootContent[]) = isInline ? inlined(children) : children;
}
