import type {
  Heading,
  Html,
  Nodes,
  Paragraph,
  Parents,
  PhrasingContent,
  Root,
  RootContent,
  Table,
  Text,
} from 'mdast';
import type { Secret } from '../../campaign/dialect/nodes.ts';
import { walk } from '../../campaign/dialect/text.ts';
import { isPhrasing } from '../../edition/text.ts';
import { checkCells } from './limits.ts';

export function text(value: string): Text {
  return { type: 'text', value };
}

export function paragraph(content: string | PhrasingContent[], data?: Paragraph['data']): Paragraph {
  return { type: 'paragraph', children: typeof content === 'string' ? [text(content)] : content, data };
}

export function heading(children: PhrasingContent[], weight: number): Heading {
  return { type: 'heading', depth: 2, children, data: { weight } };
}

export function secret(children: RootContent[], block: boolean): Secret {
  return { type: 'secret', block, children };
}

/** An `html` node is always a comment here: its value is the comment's own text. */
export function comment(value: string): Html {
  return { type: 'html', value };
}

/** Short rows are filled with empty cells. The first row is the header, and may be empty. */
export function table(rows: (string | PhrasingContent[])[][]): Table {
  const length = rows.reduce((most, row) => Math.max(most, row.length), 0);
  checkCells(length * rows.length);
  return {
    type: 'table',
    children: rows.map((row) => ({
      type: 'tableRow',
      children: Array.from({ length }, (_, column) => {
        const cell = row[column] ?? [];
        return { type: 'tableCell', children: typeof cell === 'string' ? [text(cell)] : cell };
      }),
    })),
  };
}

export function isPrivate(node: Nodes): boolean {
  return node.type === 'secret' || node.type === 'html';
}

/** What a player would read: secrets and comments give nothing. */
export function shownText(node: Nodes): string {
  if (isPrivate(node)) return '';
  if (node.type === 'break') return ' ';
  if (node.type === 'wikilink') return node.words ?? node.name;
  if ('value' in node) return node.value;
  return 'children' in node ? node.children.map(shownText).join('') : '';
}

export function lineOf(node: Nodes): string {
  return shownText(node).replace(/\s+/g, ' ').trim();
}

/** Whether `lineOf` tells all there is to it, so that it can be replaced by its words with nothing lost. */
export function isOnlyWords(node: Nodes): boolean {
  if (node.type === 'text' || node.type === 'break') return true;
  if (!['paragraph', 'heading', 'strong', 'emphasis'].includes(node.type)) return false;
  return (node as Parents).children.every(isOnlyWords);
}

/** Replaces each node below `parent` by what `change` gives, deepest first. Nothing given keeps the node. */
export function rewrite(
  parent: Parents,
  change: (node: RootContent, parent: Parents) => RootContent | RootContent[] | undefined,
): void {
  const children: RootContent[] = [];
  for (const node of parent.children) {
    if ('children' in node) rewrite(node, change);
    const changed = change(node, parent) ?? node;
    if (Array.isArray(changed)) for (const each of changed) children.push(each);
    else children.push(changed);
  }
  (parent.children as RootContent[]) = children;
}

/** Each line after the first starts with its break. */
export function linesIn({ children }: Paragraph): PhrasingContent[][] {
  return runsOf(children, (_, node) => node.type !== 'break');
}

/** Whether all its words are bold. */
export function isBold({ children }: Paragraph): boolean {
  const isStrong = (node: PhrasingContent): boolean =>
    node.type === 'strong' ||
    ((node.type === 'link' || node.type === 'element') &&
      (node.children as PhrasingContent[]).every(isStrong));
  const worded = children.filter((node) => /[\p{L}\p{N}]/u.test(lineOf(node)));
  return worded.length > 0 && worded.every(isStrong);
}

/** For what is set in bold anyway. */
export function withoutBold(node: Parents): void {
  rewrite(node, (child) => (child.type === 'strong' ? child.children : undefined));
}

/** Without its first `count` characters of shown text. */
export function dropStart(nodes: PhrasingContent[], count: number): PhrasingContent[] {
  let left = count;
  return nodes.flatMap((node): PhrasingContent[] => {
    const { length } = shownText(node);
    if (left === 0 || length === 0) return [node];
    const cut = Math.min(left, length);
    left -= cut;
    if (node.type === 'text') return cut === length ? [] : [text(node.value.slice(cut))];
    if (node.type !== 'strong' && node.type !== 'emphasis') return [node];
    const children = dropStart(node.children, cut);
    return children.length > 0 ? [{ ...node, children }] : [];
  });
}

/** Each stretch of neighbours for which `together` holds, in order. */
export function runsOf<Item>(items: Item[], together: (before: Item, item: Item) => boolean): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && together(run.at(-1) as Item, item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

export function commonest<Value>(values: Value[]): Value | undefined {
  const groups = [...Map.groupBy(values, (value) => value).values()];
  return groups.sort((a, b) => b.length - a.length)[0]?.[0];
}

/** Blocks as what a table's cell can hold: a line to each. */
export function inlined(nodes: RootContent[]): PhrasingContent[] {
  const lines = runsOf(nodes, (before, node) => isPhrasing(before) && isPhrasing(node)).map(
    ([node, ...rest]): PhrasingContent[] => {
      if (node?.type === 'secret' && node.block) return [secret(inlined(node.children), false)];
      if (!node || isPhrasing(node)) return [node, ...rest] as PhrasingContent[];
      if (node.type === 'code') return [{ type: 'inlineCode', value: node.value.replace(/\s+/g, ' ') }];
      return 'children' in node ? inlined(node.children) : [];
    },
  );
  return lines
    .filter((line) => line.length > 0)
    .flatMap((line, at) => (at > 0 ? [{ type: 'break' }, ...line] : line));
}

/** The footnotes that a text refers to, itself or through other footnotes. */
export function footnotesUsed(tree: Root): Set<string> {
  const used = new Set<string>();
  const definitions = new Map<string, Nodes[]>();
  const gather = (node: Nodes): boolean => {
    if (node.type === 'footnoteReference') used.add(node.identifier);
    if (node.type === 'footnoteDefinition') definitions.set(node.identifier, node.children);
    return node.type !== 'footnoteDefinition';
  };
  walk(tree, gather);
  for (const name of used) for (const block of definitions.get(name) ?? []) walk(block, gather);
  return used;
}

/** The secrets, comments, pictures and footnote marks in a heading, which stay in the text when it becomes a title. */
export function besideWords(node: RootContent): PhrasingContent[] {
  if (/^(?:secret|html|image|footnoteReference)$/.test(node.type)) return [node as PhrasingContent];
  return 'children' in node ? node.children.flatMap(besideWords) : [];
}
