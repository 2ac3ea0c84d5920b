import type { Heading, Parents, PhrasingContent, Root, RootContent } from 'mdast';
import { trimPhrasing } from '../../campaign/dialect/text.ts';
import { isPhrasing } from '../../edition/text.ts';
import { paragraph, secret, text } from '../nodes.ts';
import { runsOf } from '../runs.ts';
import { inlined, isPrivate, lineOf, rewrite, withoutBold } from '../tree.ts';

const holdsBlocks = /^(?:root|blockquote|listItem|footnoteDefinition|callout)$/;
const isMark = (node: RootContent): node is RootContent & { type: 'strong' | 'emphasis' | 'delete' } =>
  /^(?:strong|emphasis|delete)$/.test(node.type);

/** Puts a tree into the shape that Markdown can write: no empty nodes, and no space just inside emphasis. */
export function tidyTree(tree: Root): void {
  rewrite(tree, (node) => {
    if (node.type === 'text') return text(node.value.replace(/[^\S\n ]/g, ' ').replaceAll('\u00AD', ''));
    if (node.type === 'html' && !node.value.trim()) return [];
    if (!('children' in node)) return undefined;
    fitChildren(node);
    if (node.type === 'table') for (const cell of node.children[0]?.children ?? []) withoutBold(cell);
    if (isMark(node) || node.type === 'link' || (node.type === 'secret' && !node.block))
      return withSpaceOutside(node);
    if (node.type === 'heading') withoutBold(node);
    // A heading that its source hid whole takes its section with it.
    const isHidden = (child: RootContent): boolean =>
      isPrivate(child) && !(child.type === 'html' && child.data?.isOurs);
    if (node.type === 'heading' && (lineOf(node) || node.children.some(isHidden)))
      return withPicturesAfter(node);
    if (node.type === 'heading') return node.children.length > 0 ? paragraph(node.children) : [];
    if (node.data?.wasCallout) return node;
    return node.children.length === 0 && !/^(?:tableCell|calloutTitle)$/.test(node.type) ? [] : node;
  });
  fitChildren(tree);
}

function withPicturesAfter(heading: Heading): RootContent[] {
  const pictures: PhrasingContent[] = [];
  const take = (node: PhrasingContent): PhrasingContent[] => {
    if (node.type === 'image') pictures.push(node);
    if (isMark(node)) node.children = node.children.flatMap(take);
    return node.type === 'image' || (isMark(node) && node.children.length === 0) ? [] : [node];
  };
  heading.children = trimPhrasing(heading.children.flatMap(take));
  return pictures.length > 0 ? [heading, paragraph(pictures)] : [heading];
}

function fitChildren(parent: Parents): void {
  const children = parent.children as RootContent[];
  const isDetails = parent.type === 'element' && parent.tag === 'details';
  if (holdsBlocks.test(parent.type) || isDetails || (parent.type === 'secret' && parent.block)) {
    (parent.children as RootContent[]) = runsOf(children, (a, b) => isPhrasing(a) && isPhrasing(b)).flatMap(
      (run) => {
        if (!run.every(isPhrasing)) return run;
        const words = trimPhrasing(mergeNeighbours(run));
        return words.length > 0 ? paragraph(words) : [];
      },
    );
  } else if (!/^(?:list|table|tableRow)$/.test(parent.type)) {
    const words = mergeNeighbours(children.every(isPhrasing) ? children : inlined(children));
    (parent.children as RootContent[]) = isPhrasing(parent as RootContent) ? words : trimPhrasing(words);
  }
}

/** Merges neighbouring nodes of one type, and drops the space beside a line break. */
function mergeNeighbours(nodes: PhrasingContent[]): PhrasingContent[] {
  const [only, more] = nodes;
  if (!more && only?.type === 'text' && !/^$| {2}|\n/.test(only.value)) return nodes;
  const joins = (a: PhrasingContent, b: PhrasingContent): boolean =>
    a.type === b.type && (a.type === 'text' || a.type === 'secret' || a.type === 'break' || isMark(a));
  const runs = runsOf(
    nodes.filter((node) => node.type !== 'text' || node.value),
    joins,
  );
  return runs.flatMap((run, at): PhrasingContent[] => {
    const first = run[0] as PhrasingContent;
    if (first.type === 'text') {
      let value = run
        .map((node) => ('value' in node ? node.value : ''))
        .join('')
        .replace(/ {2,}/g, ' ')
        .replace(/ ?\n\s*/g, '\n');
      if (runs[at - 1]?.[0]?.type === 'break') value = value.trimStart();
      if (runs[at + 1]?.[0]?.type === 'break') value = value.trimEnd();
      return value ? [text(value)] : [];
    }
    if (run.length === 1 || !('children' in first)) return [first];
    const children = run.flatMap((node) => ('children' in node ? (node.children as PhrasingContent[]) : []));
    return [{ ...first, children: mergeNeighbours(children) }];
  });
}

function withSpaceOutside(node: Parents & PhrasingContent): PhrasingContent[] {
  const all = node.children.flatMap((child) =>
    isMark(child) && child.type === node.type ? child.children : child,
  ) as PhrasingContent[];
  const edge = (child: PhrasingContent | undefined, space: RegExp): PhrasingContent[] => {
    if (child?.type === 'break') return [child];
    return child?.type === 'text' && space.test(child.value) ? [text(' ')] : [];
  };
  const children = trimPhrasing(all);
  const [before, after] = [edge(all[0], /^\s/), edge(all.at(-1), /\s$/)];
  if (children.length === 0) return before;
  // A link whose words are all hidden is hidden whole, or its address would show.
  if (node.type !== 'secret' && children.every(isPrivate)) {
    const hidden =
      node.type === 'link' ? [secret([{ ...node, children: withoutSecretTags(children) }], false)] : children;
    return [...before, ...hidden, ...after];
  }
  return [
    ...before,
    { ...node, children: node.type === 'secret' ? withoutSecretTags(children) : children },
    ...after,
  ];
}

function withoutSecretTags(nodes: PhrasingContent[]): PhrasingContent[] {
  return nodes.flatMap((node) => (node.type === 'secret' ? (node.children as PhrasingContent[]) : node));
}

/** Joins again the lines of an address or a verse, which readers give one by one. */
export function joinLines(tree: Root): void {
  const follows = (before: RootContent, block: RootContent): boolean =>
    before.type === 'paragraph' && block.type === 'paragraph' && !!block.data?.attached;
  tree.children = runsOf(tree.children, follows).flatMap((run) =>
    run.length > 1 ? paragraph(inlined(run), { blockName: run.at(-1)!.data?.blockName }) : run,
  );
}
