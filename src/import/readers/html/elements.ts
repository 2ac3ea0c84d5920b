import type { Element, Nodes } from 'hast';

const blockTag =
  /^(?:address|article|aside|blockquote|body|caption|center|d[dlt]|details|dir|div|fieldset|fig(?:ure|caption)|footer|form|h[1-6r]|header|li|main|menu|nav|[ou]l|p|pre|section|summary|table|t[dhr]|t(?:body|head|foot))$/;

/** What a browser shows nothing of, or what only runs. */
const unreadTag = /^(?:script|style|title|template|svg|iframe|object|embed|applet|select|input|noframes)$/;

/** A sound or video, whose text is only for a browser that can't play it. */
export function isPlayer(node: Nodes): boolean {
  return node.type === 'element' && /^(?:video|audio)$/.test(node.tagName);
}

export function isBlock(node: Nodes): node is Element {
  return node.type === 'element' && blockTag.test(node.tagName);
}

export function isUnread(node: Nodes): boolean {
  // Word's web pages have comments that are only instructions for old browsers.
  if (node.type === 'comment')
    return /^\s*(?:\[(?:if |endif)|\?xml|(?:start|end)fragment|$)/i.test(node.value);
  return node.type === 'element' && unreadTag.test(node.tagName);
}

/** The outermost elements below `node` that pass the test, or whose tag matches it. */
export function findAll(node: Nodes, test: RegExp | ((element: Element) => boolean)): Element[] {
  const passes = (found: Element): boolean =>
    test instanceof RegExp ? test.test(found.tagName) : test(found);
  if (!('children' in node)) return [];
  return node.children.flatMap((child) =>
    child.type === 'element' && passes(child) ? child : findAll(child, test),
  );
}

/** All of its text, comments included, with a line to each block. */
export function textOfHtml(node: Nodes): string {
  if (isUnread(node) || isPlayer(node)) return '';
  if (node.type === 'text') return node.value;
  if (node.type === 'comment') return ` ${node.value} `;
  if (!('children' in node)) return '';
  const inner = node.children.map(textOfHtml).join('');
  const tag = node.type === 'element' ? node.tagName : '';
  const isFootnoteMark = tag === 'sup' && /^\[\d+\]$/.test(inner);
  const standsApart = tag === 'br' || tag === 'img' || isFootnoteMark || isBlock(node);
  return standsApart ? `\n${inner}\n` : inner;
}
