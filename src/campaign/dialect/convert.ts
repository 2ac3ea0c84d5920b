import type { Blockquote, Link, ListItem, Nodes, PhrasingContent, RootContent } from 'mdast';
import { infobox, infoboxBlocks } from '../facts/infobox.ts';
import { calloutTitles } from '../../language/callout-titles.ts';
import { saysSecret } from '../../language/privacy/index.ts';
import { calloutKind, checkCallout, nearestKind, splitCallout } from './callouts.ts';
import { convertCode, convertInlineCode } from './code.ts';
import { handout, handoutKinds } from './handouts.ts';
import { convertText, convertToken, verbatim } from './inline.ts';
import { blockTagTest, pairTags } from './pair-tags.ts';
import { headsOnlyPlugIns } from './plug-ins.ts';
import { isForGmAlone, type Piece, type Reader } from './reader.ts';
import { checkLooseRows, convertTable } from './tables.ts';
import { splitParagraph, trimPhrasing } from './text.ts';

/** The parser's blocks as the dialect's. What is left empty, once its secrets are gone, is dropped. */
export function convertBlocks<Block = RootContent>(nodes: readonly Nodes[], reader: Reader): Block[] {
  return pairTags(convertAll(nodes, true, reader), true, reader) as Block[];
}

function convertPhrasing(nodes: readonly Nodes[], reader: Reader): PhrasingContent[] {
  return pairTags(convertAll(nodes, false, reader), false, reader) as PhrasingContent[];
}

function convertAll(nodes: readonly Nodes[], block: boolean, reader: Reader): Piece[] {
  const pieces: Piece[] = [];
  for (const [index, node] of nodes.entries()) {
    if (headsOnlyPlugIns(nodes, index)) continue;
    const around = reader.withinSecret;
    const secret = reader.hasMarks
      ? reader.markedAt(reader.start(node), reader.end(node) - Number(block))
      : undefined;
    reader.withinSecret = secret ?? around;
    for (const piece of named(convert(node, reader), node, reader)) {
      pieces.push(piece);
      if (secret && secret !== around && !reader.secrets.has(piece)) reader.secrets.set(piece, secret);
    }
    reader.withinSecret = around;
  }
  return pieces;
}

/** What one of the parser's blocks has become, with that block's names. */
function named<Made extends Piece>(made: Made[], node: Nodes, reader: Reader): Made[] {
  const blockNames = reader.blockNames.get(node);
  if (blockNames) Object.assign(made.findLast(({ type }) => type !== 'tag') ?? {}, { blockNames });
  return made;
}

function convert(node: Nodes, reader: Reader): Piece[] {
  const unlessEmpty = <Made extends Piece & { children: unknown[] }>(made: Made): Piece[] =>
    made.children.length > 0 ? [made] : [];
  switch (node.type) {
    case 'text':
      return convertText(node, reader);
    case 'paragraph':
      checkLooseRows(node, reader);
      return splitParagraph(convertAll(node.children, false, reader), blockTagTest()).flatMap((piece) =>
        piece.type === 'paragraph'
          ? unlessEmpty({
              type: 'paragraph',
              children: pairTags(piece.children, false, reader) as PhrasingContent[],
            })
          : piece,
      );
    case 'heading':
      return unlessEmpty({
        type: 'heading',
        depth: node.depth,
        children: trimPhrasing(convertPhrasing(node.children, reader)),
      });
    case 'emphasis':
    case 'strong':
    case 'delete':
      return unlessEmpty({ type: node.type, children: convertPhrasing(node.children, reader) });
    case 'list': {
      const children = node.children.flatMap((item) =>
        named(convertItem(item, Boolean(node.ordered), reader), item, reader),
      );
      return unlessEmpty({
        type: 'list',
        ordered: node.ordered,
        start: node.start,
        spread: node.spread,
        children,
      });
    }
    case 'blockquote':
      return convertQuote(node, reader);
    case 'table':
      return [convertTable(node, reader, (cell) => convertPhrasing(cell.children, reader))];
    case 'code':
      return convertCode(node, reader);
    case 'inlineCode':
      return convertInlineCode(node, reader);
    case 'link':
      return convertLink(node, reader);
    case 'image':
      return [
        { type: 'image', alt: verbatim(node.alt ?? '', node, reader), ...destination(node, node, reader) },
      ];
    case 'linkReference':
    case 'imageReference': {
      const definition = reader.definitions.get(node.identifier);
      if (!definition) return node.type === 'linkReference' ? convertAll(node.children, false, reader) : [];
      const target = { url: definition.url, title: definition.title, position: node.position };
      return node.type === 'linkReference'
        ? convertLink({ type: 'link', children: node.children, ...target }, reader)
        : convert({ type: 'image', alt: node.alt, ...target }, reader);
    }
    case 'definition':
      return asSpoken(node, reader);
    case 'footnoteReference':
      return reader.footnotes.has(node.identifier) ? [{ type: node.type, identifier: node.identifier }] : [];
    case 'footnoteDefinition':
      return [];
    case 'break':
    case 'thematicBreak':
      return [{ type: node.type }];
    default:
      return convertToken(reader.tokens.ofElement((node as { name?: string }).name ?? ''), node, reader);
  }
}

/** A numbered item that was left blank stays, so that the rest keep their numbers. */
function convertItem(item: ListItem, numbered: boolean, reader: Reader): ListItem[] {
  const children = convertBlocks<ListItem['children'][number]>(item.children, reader);
  return children.length > 0 || (numbered && item.children.length === 0)
    ? [{ type: 'listItem', checked: item.checked, spread: item.spread, children }]
    : [];
}

function convertQuote(quote: Blockquote, reader: Reader): Piece[] {
  const kind = calloutKind(quote);
  const isSecret =
    isForGmAlone(reader) || (saysSecret(kind ?? '') && reader.isCalloutFor(reader.start(quote)));
  if (!isSecret) checkCallout(quote, reader);
  if (kind === undefined) {
    const children = convertBlocks<Blockquote['children'][number]>(quote.children, reader);
    return children.length > 0 ? [{ type: 'blockquote', children }] : [];
  }
  const { title, body } = splitCallout(quote);
  // A secret is marked as one already, and needs no box of its own.
  if (isSecret && !nearestKind(kind))
    return convertBlocks([{ type: 'paragraph', children: title }, ...body], reader);
  const [words, children] = [trimPhrasing(convertPhrasing(title, reader)), convertBlocks(body, reader)];
  if (kind === 'infobox') return infobox(words, infoboxBlocks(children));
  if (words.length + children.length === 0) return [];
  if (handoutKinds.has(kind)) return [handout(kind, words, children)];
  const nearest = nearestKind(kind) ?? kind;
  // A theme's type is no title for players to read.
  if (nearest !== kind && words.length === 0)
    return nearest === 'quote' ? [{ type: 'blockquote', children } as Blockquote] : children;
  if (words.length === 0)
    words.push({
      type: 'text',
      value: kind.charAt(0).toUpperCase() + kind.slice(1),
      ...(calloutTitles.has(kind) && { isWording: true }),
    });
  return [
    { type: 'callout', kind: nearest, children: [{ type: 'calloutTitle', children: words }, ...children] },
  ];
}

function destination(
  { url, title }: Pick<Link, 'url' | 'title'>,
  node: Nodes,
  reader: Reader,
): { url: string; title?: string; at: number } {
  const address = reader.tokens.restore(url).replace(/^<(.*)>$/, '$1');
  return {
    url: verbatim(address, node, reader),
    title: verbatim(title ?? '', node, reader) || undefined,
    at: reader.start(node),
  };
}

function convertLink(link: Link, reader: Reader): Piece[] {
  const [only] = link.children;
  const bare = link.children.length === 1 && only?.type === 'text' && link.url.endsWith(only.value);
  // A bare address runs to the next space, and so takes in a tag or secret that follows it at once.
  const end = bare ? reader.tokens.endOfAddress(only.value) : -1;
  if (bare && end >= 0) {
    const [address, rest] = [only.value.slice(0, end), only.value.slice(end)];
    const shorter = { type: link.type, position: link.position, url: link.url.slice(0, -rest.length) };
    return [
      ...convertLink(
        { ...shorter, children: [{ type: 'text', position: link.position, value: address }] },
        reader,
      ),
      ...convertText({ type: 'text', position: link.position, value: rest }, reader),
    ];
  }
  const children = convertPhrasing(link.children, reader);
  const target = destination(link, link, reader);
  if (children.length === 0 || !target.url) return children;
  return [{ type: 'link', children, ...target }];
}

/** `[Odo]: Run!` is a line of speech, though Markdown would take it for a link's definition and print nothing. */
function asSpoken(node: Nodes & { type: 'definition' }, reader: Reader): Piece[] {
  const label = `[${node.label ?? node.identifier}]`;
  const isAddress = /[#:\uFDD0]|(?<!\.)\.\w|^[^A-Z]*\/|\/.*\/|^$/.test(node.url) || /^\[todo/i.test(label);
  if (isAddress) return [];
  const typed = `${label}: ${node.url}${node.title ? ` (${node.title})` : ''}`;
  return [{ type: 'paragraph', children: [{ type: 'text', value: verbatim(typed, node, reader) }] }];
}
