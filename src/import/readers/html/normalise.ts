import { codePoint } from 'dingbat-to-unicode';
import type { Element, ElementContent, Root, RootContent } from 'hast';
import { framedAddress } from '../../../campaign/dialect/html/tokens.ts';
import { blendsIn } from '../../../campaign/dialect/html/unreadable.ts';
import { element } from '../../../edition/markup/element.ts';
import type { Manuscript } from '../../manuscript.ts';
import { findAll, isBlock, isPlayer, isUnread, textOfHtml } from './elements.ts';
import { classesOf, isHidden, lookOf, plainLook, stylesOf, type Look } from './styles.ts';
import { isLayout } from './tables.ts';

/** Tags that say nothing once their look has been passed down to the text inside them. */
const lookTag = /^(?:b|strong|i|em|cite|font|span|big|small|u|tt|nobr|o:p)$/;
const renamed: Record<string, string> = {
  menu: 'ul',
  dl: 'div',
  dt: 'p',
  dd: 'div',
  dialog: 'div',
  math: 'span',
};

/**
 * Rewrites a page so that each piece of text carries its own look, however the tags around it were nested.
 * Hidden parts become `x-secret` and sizes `x-size`. Tables used for layout become plain blocks.
 */
export function normalise(page: Root, manuscript: Manuscript): void {
  const styleOf = stylesOf(page);
  // A browser's own colours can be counted on only in a whole page that has no style sheet.
  const isBare =
    manuscript.source.format === 'html' &&
    manuscript.source.path &&
    findAll(page, /^(?:style|link|script)$/).length === 0;
  let unplacedAnchors: string[] = [];

  // In a web page, a frame is as likely to be an advertisement or a button.
  const isShownFrame = ({ tagName, properties }: Element): boolean =>
    tagName === 'iframe' &&
    manuscript.source.format === 'markdown' &&
    /^(?:https?:)?\/\//.test(String(properties['src']));

  const convert = (node: RootContent, around: Look): ElementContent[] => {
    if (node.type === 'text') {
      if (node.value.trim())
        for (const name of unplacedAnchors.splice(0)) manuscript.anchors.set(name, node.value);
      const words = withLook({ type: 'text', value: inUnicode(node.value, around.font, manuscript) }, around);
      // Old pages hid spoilers in the colour of their background.
      return [node.value.trim() && blendsIn(around) ? element('x-secret', {}, [words]) : words];
    }
    if (isUnread(node))
      return node.type === 'element' && isShownFrame(node) ? convert(linkFor(node), around) : [];
    if (node.type === 'comment') return [element('x-comment', { value: node.value })];
    if (node.type !== 'element') return [];
    const { tagName, properties } = node;
    if (properties['dataComment'] !== undefined) return [element('x-comment', { value: textOfHtml(node) })];
    if (properties['dataNode'] !== undefined) return [tagName === 'img' ? withLook(node, around) : node];
    unplacedAnchors = [
      ...unplacedAnchors.slice(-20),
      ...[properties['id'] ?? properties['name'] ?? []].flat().map(String),
    ];
    if (tagName === 'table' && isLayout(node)) unwrapLayout(node);

    if (isPlayer(node)) dropFallback(node);

    const style = styleOf(node);
    const look = { ...lookOf(node, style, around), ...(tagName === 'dt' && { bold: true }) };
    const inner = node.children.flatMap((child) => convert(child, look));
    const children = /^[ou]l$/.test(tagName) ? moveIntoItems(inner) : inner;
    const isBareLink = tagName === 'a' && !properties['href'];
    const converted =
      lookTag.test(tagName) || isBareLink ? children : [{ ...node, tagName: tagFor(node), children }];
    if (!isHidden(node, style) || /^(?:html|body)$/.test(tagName)) return converted;
    return hidden(converted, node);
  };
  page.children = page.children.flatMap((node) =>
    convert(node, { ...plainLook, ...(isBare && { ink: 'black', paper: 'white' }) }),
  );
}

function linkFor({ properties }: Element): Element {
  const href = framedAddress(String(properties['src']));
  return element('a', { ...properties, href }, [String(properties['title'] || href)]);
}

/** Leaves a sound or video with its title or its file's name, as the words of the link that it becomes. */
function dropFallback(player: Element): void {
  const { properties } = player;
  properties['src'] ||= findAll(player, /^source$/)[0]?.properties['src'];
  const value = String(
    properties['title'] ||
      String(properties['src'] ?? '')
        .split('/')
        .at(-1),
  );
  player.children = [{ type: 'text', value }];
}

/** A box that a class draws becomes an aside, and a stat block a quotation. */
function tagFor(node: Element): string {
  const classes = /^(?:div|figure)$/.test(node.tagName) ? classesOf(node).join(' ') : '';
  if (/(?<!\S)(?:note|callout|admonition)(?!\S)/.test(classes)) return 'aside';
  if (/(?<!\S)(?:monster|descriptive|quote)(?!\S)/.test(classes)) return 'blockquote';
  return renamed[node.tagName] ?? node.tagName;
}

function withLook(leaf: ElementContent, { size, bold, italic }: Look): ElementContent {
  let node = leaf;
  if (size !== plainLook.size && textOfHtml(leaf).trim()) node = element('x-size', { size }, [node]);
  if (italic) node = element('em', {}, [node]);
  return bold ? element('strong', {}, [node]) : node;
}

/** In the Symbol font, as in Wingdings, the letter that was typed is not the one that is shown. */
function inUnicode(typed: string, font: string | undefined, { moved }: Manuscript): string {
  if (!font || !/^(?:symbol|w[ie][nb]g?dings)/i.test(font)) return typed;
  moved.push(typed);
  return typed.replace(/\S/g, (letter) => codePoint(font, letter.charCodeAt(0) % 0xf000)?.string ?? letter);
}

/** Marks an element as secret. A part of a table has to stay where it is, so its cells are marked one by one. */
function hidden(converted: ElementContent[], { tagName }: Element): ElementContent[] {
  const [first] = converted;
  if (
    !first ||
    !isBlock(first) ||
    !/^t(?:[dhr]|body|head|foot)$/.test(first.tagName) ||
    first.tagName !== tagName
  ) {
    return [element('x-secret', {}, converted)];
  }
  for (const cell of findAll(element('div', {}, converted), /^t[dh]$/)) {
    const words = textOfHtml(cell).trim()
      ? cell.children
      : [{ type: 'text' as const, value: '–' }, ...cell.children];
    cell.children = [element('x-secret', {}, words)];
  }
  return converted;
}

/** A list or text put between items belongs to the item before it, and must not take a number of its own. */
function moveIntoItems(parts: ElementContent[]): ElementContent[] {
  let item: Element | undefined;
  return parts.flatMap((part) => {
    const [hiddenItem] =
      part.type === 'element' && part.tagName === 'x-secret' ? part.children.filter(isBlock) : [];
    if (part.type === 'element' && part.tagName === 'li') return (item = part);
    if (!item || hiddenItem?.tagName === 'li') return part;
    item.children.push(part);
    return [];
  });
}

function unwrapLayout(part: Element): void {
  const isCell = /^t[dh]$|caption/.test(part.tagName);
  part.tagName = 'div';
  for (const child of isCell ? [] : part.children) if (child.type === 'element') unwrapLayout(child);
}
