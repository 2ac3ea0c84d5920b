import type { Code, Nodes, PhrasingContent, Root, RootContent } from 'mdast';
import { findLeftover } from '../../campaign/dialect/leftovers.ts';
import { footnotesUsed } from '../footnotes.ts';
import { secret, text } from '../nodes.ts';
import { runsOf } from '../runs.ts';
import { emailAddress } from '../patterns.ts';
import { isPrivate, rewrite } from '../tree.ts';

/**
 * Hides blocks that hold another tool's mark for a secret, such as `[secret]` or `:::gm`, up to the block that
 * closes it. `hide` makes the node that takes their place.
 */
export function hideMarked(tree: Root, hide: (blocks: RootContent[]) => RootContent): void {
  const closes = (block: RootContent): boolean =>
    /[<[{(‹]\s*\/\s*(?:s[ecr]{2,4}\w{0,3}|[gd]m[\w -]{0,6}|hid\w+|private|spoilers?)\s*[>\]})›]|:::\s*$/i.test(
      linesOf(block),
    );
  const lastClose = tree.children.findLastIndex(closes);
  const blocks: RootContent[] = [];
  for (let at = 0; at < tree.children.length; at++) {
    const start = at;
    const block = tree.children[at] as RootContent;
    const isMarked =
      findLeftover(linesOf(block)) ??
      /<\s?\/?\s?secret\b/i.exec(linesOf(block, true)) ??
      hasBorrowedMark(block);
    if (!isMarked) blocks.push(block);
    else {
      while (at < lastClose && !closes(tree.children[at] as RootContent)) at++;
      blocks.push(hide(tree.children.slice(start, at + 1)));
    }
  }
  tree.children = blocks;
}

/** Hides footnotes that nothing refers to, as their source showed none of them. */
export function hideUnusedFootnotes(tree: Root, hide: (blocks: RootContent[]) => RootContent): void {
  const used = footnotesUsed(tree);
  rewrite(tree, (node) => (node.type === 'footnoteDefinition' && !used.has(node) ? hide([node]) : undefined));
}

/** Such as a C comment, which is honest enough in code. */
function hasBorrowedMark(node: Nodes): boolean {
  if (node.type === 'text') return !!findLeftover(node.value, true);
  return 'children' in node && !isPrivate(node) && node.children.some(hasBorrowedMark);
}

/** Each piece of text on a line of its own, as the dialect will look at it. */
function linesOf(node: Nodes, secretsToo = false): string {
  if (isPrivate(node) && !(secretsToo && node.type === 'secret')) return '';
  if ('children' in node) return node.children.map((child) => linesOf(child, secretsToo)).join('\n');
  if (node.type === 'wikilink') return `[${node.name}|${node.words ?? ''}]`;
  return 'value' in node ? node.value : node.type === 'image' ? (node.alt ?? '') : '';
}

const bracketed = new RegExp(String.raw`([(<[]?(?:mailto:)?${emailAddress.source}[)>\]]?)`, 'iu');

/** Puts each e-mail address inside a secret, with any brackets that would be left empty. */
export function hideAddresses(tree: Root): void {
  const hasAddress = (words: string | null | undefined): boolean =>
    !!words?.includes('@') && !!words.match(emailAddress);
  const hide = (node: PhrasingContent): PhrasingContent => ({
    ...secret([node], false),
    data: { isAddress: true },
  });
  rewrite(tree, (node) => {
    if (node.type === 'text' && hasAddress(node.value)) {
      return node.value.split(bracketed).flatMap((part, at) => {
        if (at % 2 === 0) return part ? text(part) : [];
        const [, before = '', address = part, after = ''] = /^[(<[].*[)>\]]$/.test(part)
          ? []
          : (/^([(<[]?)(.*?)([)>\]]?)$/.exec(part) ?? []);
        return [text(before), hide(text(address)), text(after)].filter(
          (each) => each.type !== 'text' || each.value,
        );
      });
    }
    if (node.type === 'code' && hasAddress(node.value)) return splitCode(node, hasAddress);
    if (node.type === 'link' && hasAddress(node.url)) return hide(node);
    if (node.type === 'inlineCode' && hasAddress(node.value)) return hide(node);
    if (node.type === 'wikilink' && hasAddress(`${node.name} ${node.words}`)) return hide(node);
    if (node.type === 'image' && hasAddress(node.alt))
      return [{ ...node, alt: '' }, hide(text(node.alt ?? ''))];
    return undefined;
  });
}

/** A secret can't stand inside code, so the block is parted around the lines that need one. */
function splitCode(code: Code, isHidden: (line: string) => boolean): RootContent[] {
  return runsOf(code.value.split('\n'), (a, b) => isHidden(a) === isHidden(b)).map((lines) => {
    const part = { ...code, value: lines.join('\n') };
    return isHidden(part.value) ? { ...secret([part], true), data: { isAddress: true } } : part;
  });
}
