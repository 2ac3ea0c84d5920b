import type { Paragraph, PhrasingContent, RootContent } from 'mdast';
import type { Manuscript } from '../manuscript.ts';
import { runsOf } from '../runs.ts';
import { isOnlyWords, isPrivate, lineOf, rewrite, shownText, sliceWords } from '../tree.ts';

const navigationWords =
  /^(?:(?:home|main|front|index|start) ?page|home|index|top|up|back|next|prev(?:ious)?|(?:next|prev(?:ious)?|last) (?:issue|page|session|post|entry)|(?:go |return |back |skip )+to .{1,30})$/i;
const toTop = /[([] ?(?:(?:back|return|go) to (?:the )?)?top ?[)\]]\s*$/i;
const separator = / [-–—|·•*/»«]+ |\] ?\[|\|/;

/** Removes the lines and links that only led around the old site. */
export function dropNavigation({ tree, leftOut }: Manuscript): void {
  rewrite(tree, (node) => {
    if (node.type !== 'paragraph' && node.type !== 'heading') return undefined;
    const found = toTop.exec(shownText(node).slice(-40))?.[0];
    if (!found) return undefined;
    leftOut.push(found.trim());
    node.children = sliceWords(node.children, 0, shownText(node).length - found.length);
    node.data = { ...node.data, linksToTop: true };
    return node.children.length > 0 ? node : [];
  });

  const blocks = tree.children;
  const isNearEdge = (at: number): boolean => at < 6 || at >= blocks.length - 6;
  const sure = blocks.map(
    (block, at) => isLine(block) && (isNearEdge(at) || isAllLinks(block)) && hasNavigationWords(block),
  );
  // A menu down the side comes as one link a line, before the text.
  const proseAt = blocks.findIndex((block) => lineOf(block).length > 200);
  const isMenuItem = (at: number): boolean =>
    at < proseAt && isLine(blocks[at] as RootContent) && isAllLinks(blocks[at] as Paragraph);
  for (const run of runsOf(
    [...blocks.keys()].slice(0, 40),
    (before, at) => isMenuItem(before) && isMenuItem(at),
  )) {
    if (run.some((at) => sure[at])) for (const at of run) sure[at] = true;
  }
  tree.children = blocks.filter((block, at) => {
    const isBeside = sure[at - 1] || sure[at + 1] || (isLine(block) && isAllLinks(block));
    const isNavigation =
      sure[at] || (isLine(block) && isNearEdge(at) && isBeside && linkNamesOf(block).length > 2);
    if (isNavigation) leftOut.push(lineOf(block));
    return !isNavigation;
  });
}

/** Removes each ruler that parts nothing: beside a heading or another ruler, or at an end of the text. */
export function dropRulers({ tree, leftOut }: Manuscript): void {
  tree.children = tree.children.filter((block, at, blocks) => {
    const [before = 'heading', after = 'heading'] = [blocks[at - 1]?.type, blocks[at + 1]?.type];
    const isIdle =
      block.type === 'thematicBreak' &&
      (before === 'heading' || after === 'heading' || before === block.type);
    if (isIdle) leftOut.push('---');
    return !isIdle;
  });
}

function isLine(block: RootContent): block is Paragraph {
  return block.type === 'paragraph' && !block.children.some(isPrivate) && linkNamesOf(block).length > 0;
}

/** The names in a line such as "Home | Issues | Rules", or none if any part is too long to be a name. */
function linkNamesOf(block: Paragraph): string[] {
  const line = lineOf(block);
  if (line.length > 300) return [];
  const parts = isAllLinks(block) ? block.children.map(lineOf) : line.split(separator);
  const names = parts.map((part) => part.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}.]+$/gu, '')).filter(Boolean);
  return names.every((name) => name.split(' ').length <= 6 && !name.endsWith('.')) ? names : [];
}

/** Whether a line has a word such as "Next" or "Home". One that stands alone and is no link may be a heading. */
function hasNavigationWords(block: Paragraph): boolean {
  const names = linkNamesOf(block);
  const isPlainWord =
    names.length === 1 && !isAllLinks(block) && !/page|issue|index|top|\d/i.test(names[0] ?? '');
  return !isPlainWord && names.some((name) => navigationWords.test(name)) && !/^index$/i.test(lineOf(block));
}

function isAllLinks({ children }: Paragraph): boolean {
  const isPunctuation = (node: PhrasingContent): boolean =>
    isOnlyWords(node) && !/[\p{L}\p{N}]/u.test(lineOf(node));
  return (
    children.some(({ type }) => type === 'link') &&
    children.every((node) => node.type === 'link' || isPunctuation(node))
  );
}
