import type { Nodes, Paragraph, Parents, PhrasingContent, RootContent } from 'mdast';
import { isPhrasing } from '../edition/text.ts';
import { secret, text } from './nodes.ts';
import { runsOf } from './runs.ts';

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

/** All of its text, secrets and comments included. A link's target is left out, since it is rewritten. */
export function allText(node: Nodes): string {
  if (node.type === 'wikilink')
    return node.embed ? ' ' : (node.words ?? node.name.split('/').at(-1)?.replace(/\.md$/i, '') ?? '');
  if ('value' in node) return node.type === 'text' ? node.value : ` ${node.value} `;
  if (!('children' in node)) return '\n';
  const inner = node.children.map(allText).join('');
  return node.type !== 'root' && isPhrasing(node) ? inner : `\n${inner}\n`;
}

/** Whether a player would get any word, picture or link of it. */
export function hasShown(node: Nodes): boolean {
  if (isPrivate(node) || node.type === 'footnoteDefinition') return false;
  return 'children' in node
    ? node.children.some(hasShown)
    : node.type === 'image' || shownText(node).trim() !== '';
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

/** The part between two offsets in its shown text. Whatever shows no text is kept. */
export function sliceWords(nodes: PhrasingContent[], from: number, to = Infinity): PhrasingContent[] {
  let passed = 0;
  return nodes.flatMap((node): PhrasingContent[] => {
    const { length } = shownText(node);
    const [start, end] = [Math.max(from - passed, 0), Math.min(to - passed, length)];
    passed += length;
    if (length === 0 || end - start === length) return [node];
    if (node.type === 'text') return start < end ? [text(node.value.slice(start, end))] : [];
    if (!('children' in node)) return start < end ? [node] : [];
    const children = sliceWords(node.children as PhrasingContent[], start, end);
    return children.length > 0 ? [{ ...node, children }] : [];
  });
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

/** The secrets, comments, pictures and footnote marks in a heading, which stay in the text when it becomes a title. */
export function nonWordsIn(node: RootContent): PhrasingContent[] {
  if (/^(?:secret|html|image|footnoteReference)$/.test(node.type)) return [node as PhrasingContent];
  return 'children' in node ? node.children.flatMap(nonWordsIn) : [];
}
