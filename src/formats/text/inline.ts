import type { Link, Nodes, Parent } from 'mdast';
import { typeAndSize, viewableCopy } from '../../edition/media/label.ts';
import type { SecretMark } from '../../edition/nodes.ts';
import { tipOf } from '../../edition/terms.ts';
import { markLabel } from '../../edition/withheld.ts';
import { t } from '../../language/browser.ts';
import type { References } from './references.ts';

/** Line ends, tabs and other control characters become spaces. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]/gu, ' ');
}

const marks: Record<string, [string, string]> = {
  emphasis: ['_', '_'],
  strong: ['*', '*'],
  delete: ['~~', '~~'],
  i: ['_', '_'],
  em: ['_', '_'],
  b: ['*', '*'],
  s: ['~~', '~~'],
  del: ['~~', '~~'],
  q: ['"', '"'],
};

function link(node: Link, references: References): string {
  const words = inline(node, references);
  const spelledOut = node.url.replace(/^mailto:/, '') === words && words.length <= 60;
  if (spelledOut || node.automatic || node.url.startsWith('#')) return words;
  if (!node.asset) return words + references.link(node.url);
  const copy = viewableCopy(node.asset);
  const number = references.link(node.url);
  return `${words}${number} (${typeAndSize(node.asset, t)}${copy ? `; ${t('view')}${references.link(copy)}` : ''})`;
}

/** A superscript as `^2` and a subscript as `_2`. The "th" of "4th" needs no mark. */
function raisedOrLowered(tag: string, words: string): string {
  if (/^(st|nd|rd|th)$/.test(words)) return words;
  return (tag === 'sup' ? '^' : '_') + (/^\w+$/.test(words) ? words : `(${words})`);
}

export function picture(kind: string, alt: string, address: string, references: References): string {
  return `[${kind}${alt ? `: ${oneLine(alt)}` : ''}]${references.link(address)}`;
}

export function secretLabel(mark: SecretMark): string {
  return mark.yours || mark.for ? markLabel(mark, t) : 'SECRET';
}

export function phrase(node: Nodes, references: References): string {
  switch (node.type) {
    case 'break':
      return '\n';
    case 'link':
      return link(node, references);
    case 'image':
      return picture(t('Picture'), node.alt ?? '', node.asset?.picture?.largest ?? node.url, references);
    case 'footnoteReference':
      return references.note(node.identifier);
    case 'term':
      references.terms.set(node.value, tipOf(node, t('or')));
      return node.value;
  }
  if (node.type === 'secret') return `[${secretLabel(node)}: ${inline(node, references)}]`;
  if ('value' in node) return oneLine(node.value);
  if (!('children' in node)) return '';
  if (node.type === 'element' && /^su[pb]$/.test(node.tag))
    return raisedOrLowered(node.tag, inline(node, references));
  const [open, close] = marks[node.type === 'element' ? node.tag : node.type] ?? ['', ''];
  return open + inline(node, references) + close;
}

/** A node's words, with `\n` only where the GM broke a line. */
export function inline({ children }: Pick<Parent, 'children'>, references: References): string {
  let text = '';
  for (const child of children) text += phrase(child, references);
  return text;
}
