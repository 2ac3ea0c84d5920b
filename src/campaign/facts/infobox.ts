import type { Nodes, Paragraph, PhrasingContent, RootContent, Table } from 'mdast';
import type { Callout } from '../dialect/nodes.ts';
import { plainText, trimPhrasing } from '../dialect/text.ts';
import { asBlock, factBlock, splitAt, textNode, without } from './fact.ts';

declare module 'mdast' {
  interface Node {
    /** Whether it is what the field `image` names, which has to be a picture. */
    isPortrait?: true;
  }
}

export function isInfobox(node: Nodes | undefined): node is Callout {
  return node?.type === 'callout' && node.kind === 'infobox';
}

/** An infobox, if there is anything to put in it. Unlike another callout's, its title may be empty. */
export function infobox(title: PhrasingContent[], blocks: RootContent[]): Callout[] {
  if (title.length + blocks.length === 0) return [];
  return [
    { type: 'callout', kind: 'infobox', children: [{ type: 'calloutTitle', children: title }, ...blocks] },
  ];
}

/**
 * The blocks of a `> [!infobox]`. The rows of a table of two columns become facts, as do lines with a label.
 * Its headings are no part of the page's outline.
 */
export function infoboxBlocks(blocks: RootContent[]): RootContent[] {
  return blocks.flatMap((node): RootContent[] => {
    if (node.type === 'heading') return [heading(node.children)];
    if (node.type === 'secret') return [{ ...node, children: infoboxBlocks(node.children as RootContent[]) }];
    if (node.type === 'table' && node.align?.length === 2 && !node.name) return rows(node);
    if (node.type === 'paragraph' && !node.blockNames) return labelledLines(node);
    if (node.type !== 'list') return [node];
    const items = node.children.map(({ children }) => children);
    const areFacts = items.every(([first]) => first?.type === 'paragraph' && labelOf(first.children));
    return areFacts ? infoboxBlocks(items.flat()) : [node];
  });
}

function heading(children: PhrasingContent[]): Paragraph {
  return { type: 'paragraph', children: [{ type: 'strong', role: 'heading', children }] };
}

/** The words with which templates fill the header that Markdown demands. */
const filler =
  /^(?:(?:type|stat|attribute?|propert(?:y|ie)|field|fact|key|label|trait|categor(?:y|ie)|value|detail|info(?:rmation)?|description|eigenschaft|wert|valeur|valore?|attributo|atributo)s?|-*)$/i;

const lines = (nodes: PhrasingContent[]): PhrasingContent[][] =>
  splitAt(nodes, ({ type }) => type === 'break');

function rows({ children }: Table): RootContent[] {
  return children.flatMap(({ children: cells, secret }, index): RootContent[] => {
    const [name = [], value = []] = cells.map((cell) => cell.children);
    const hasPicture = [...name, ...value].some(({ type }) => type === 'image');
    if (index === 0 && !hasPicture && cells.every((cell) => filler.test(plainText(cell)))) return [];
    if (index === 0 && value.length === 0) return [];
    const made: RootContent[] =
      name.length > 0
        ? factBlock(name, lines(value))
        : value.length > 0
          ? [{ type: 'paragraph', children: value }]
          : [];
    return secret && made[0]?.type === 'paragraph' ? [asBlock(secret, made)] : made;
  });
}

/** A line such as `**Age:** 40`, `**Age**: 40` or `Age: 40`, as its name and its value. */
function labelOf([first, ...rest]: PhrasingContent[]): [PhrasingContent[], PhrasingContent[]] | undefined {
  const [, name, value] =
    (first?.type === 'text' && /^((?:[^\s:]{1,30} ){0,3}[^\s:]{1,30}) ?::?(?:\s|$)(.*)/s.exec(first.value)) ||
    [];
  if (name) return [[textNode(name)], [textNode(value!), ...rest]];
  const hasColon =
    first?.type === 'strong' &&
    (/[:：]$/.test(plainText(first)) || (rest[0]?.type === 'text' && /^\s?:/.test(rest[0].value)));
  return hasColon ? [first.children, without(rest, 0, /^\s?:+/)] : undefined;
}

function labelledLines(paragraph: Paragraph): RootContent[] {
  const broken = paragraph.children.flatMap((node): PhrasingContent[] =>
    node.type === 'text'
      ? node.value
          .split(/(\n)/)
          .flatMap((part): PhrasingContent[] =>
            part === '\n' ? [{ type: 'break' }] : part ? [textNode(part)] : [],
          )
      : [node],
  );
  const all = lines(broken).map(trimPhrasing);
  const isPicture = ([only, ...rest]: PhrasingContent[]): boolean =>
    rest.length === 0 && (only?.type === 'image' || (only?.type === 'wikilink' && only.embed));
  if (!all.some((line) => labelOf(line) || isPicture(line))) return [paragraph];

  // A line without a label carries on the one before it.
  const joined: PhrasingContent[][] = [];
  for (const line of all.filter((each) => each.length > 0)) {
    const last = joined.at(-1);
    if (!last || labelOf(line) || isPicture(line) || isPicture(last) || line[0]!.type === 'secret')
      joined.push(line);
    else last.push(textNode(' '), ...line);
  }
  return joined.flatMap((line) => {
    const [name, value] = labelOf(line) ?? [];
    return name ? factBlock(name, [value!]) : withoutStyling({ type: 'paragraph', children: line });
  });
}

/** What Obsidian's themes read in a picture's words, to size and place it. */
const styling =
  /^(?:[\s|]*(?:cover|center|left|right|banner|portrait|profile|circle|relative|[hw]-?(?:micro|tiny|small|sm|med|tall|full|s|m)[a-z-]*|p\+[a-z]+|\d+(?:x\d+)?)(?=[\s|]|$))+$/;

export function withoutStyling(paragraph: Paragraph): Paragraph {
  const children = paragraph.children.map((node) =>
    node.type === 'wikilink' && node.embed && styling.test(node.words ?? '')
      ? { ...node, words: undefined }
      : node,
  );
  return { ...paragraph, children };
}
