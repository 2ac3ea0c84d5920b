import type { Nodes, Root } from 'mdast';
import { t } from '../../../language/browser.ts';
import { markLabel } from '../../withheld.ts';
import { calculatorLines } from './calculator-lines.ts';
import type { Block, Line } from './model.ts';

export function blocksOf(tree: Root): Block[] {
  return flatten(tree, 'paragraph');
}

function flatten(node: Nodes, kind: Line['kind']): Block[] {
  switch (node.type) {
    case 'heading':
      return [{ kind: 'heading', text: wordsOf(node) }];
    case 'paragraph':
    case 'byline':
    case 'calloutTitle':
      return [{ kind, text: wordsOf(node) }];
    case 'secret':
      return node.children
        .flatMap((child) => flatten(child, kind))
        .map((block) =>
          'text' in block ? { ...block, text: `[${markLabel(node, t)}: ${block.text}]` } : block,
        );
    case 'code':
      return node.value.split('\n').flatMap((text) => (text.trim() ? { kind: 'code', text } : []));
    case 'table':
      return [{ kind: 'table', rows: node.children.map((row) => row.children.map(wordsOf)) }];
    case 'calculator':
      return calculatorLines(node.published.calculator);
    case 'map':
      return [
        { kind, text: `[${t('Map: {title}', { title: node.alt })}]` },
        ...node.pins.map(({ label, x, y }): Line => ({
          kind: 'item',
          text: t('{label} at {x}, {y}', { label, x, y }),
        })),
      ];
    case 'callout': {
      // Alone, a title such as "Ruling" would match any other callout's.
      const [title, first, ...rest] = node.children.flatMap((child) => flatten(child, kind));
      if (title?.kind !== kind || first?.kind !== kind) return [title ?? [], first ?? [], ...rest].flat();
      return [{ kind, text: `${title.text}: ${first.text}` }, ...rest];
    }
    case 'listItem':
      return node.children.flatMap((child) => flatten(child, 'item'));
    default:
      if ('children' in node) return node.children.flatMap((child) => flatten(child, kind));
      return wordsOf(node) ? [{ kind, text: wordsOf(node) }] : [];
  }
}

function wordsOf(node: Nodes): string {
  return textWithMarkup(node).replace(/\s+/g, ' ').trim();
}

/** Spells out the markup that changes what words mean. */
function textWithMarkup(node: Nodes): string {
  if (node.type === 'image')
    return `[${t('Picture: {title}', { title: node.alt || (node.asset?.name ?? node.url) })}]`;
  if (node.type === 'break') return ' ';
  if (!('children' in node)) return 'value' in node ? node.value : '';
  const inner = node.children.map(textWithMarkup).join('');
  if (node.type === 'secret') return `[${markLabel(node, t)}: ${inner}]`;
  if (node.type === 'delete') return `[${t('Struck out: {text}', { text: inner })}]`;
  if (node.type === 'element' && node.tag === 'sup') return `^${inner}`;
  return node.type === 'paragraph' || node.type === 'heading' || node.type === 'tableCell'
    ? `${inner} `
    : inner;
}
