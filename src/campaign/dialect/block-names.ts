import type { Nodes, Parents, Root } from 'mdast';
import type { Reader } from './reader.ts';

/**
 * Obsidian's name for a block, such as `^8ee7fb` or `^the-oath`, which ends one of the block's lines or has a line
 * to itself after it.
 */
export const blockName = /\^(?<=(?:^|\s|\]\])\^)[A-Za-z\d][A-Za-z\d-]{0,99}(?=[^\S\n]*$)/;

/** Whether what has the form of a block's name may be a power, as in `Rank ^2` or `2 ^Rank`, and so is printed. */
export function mayBePower(before: string, name: string): boolean {
  if (/^\^(\d{1,5}|[a-z])$/i.test(name)) return /[\p{L}\d)] $/u.test(before);
  return /^\^[A-Z][A-Za-z]*$/.test(name) && /[\d)] $/.test(before);
}

/**
 * Notes in `reader.blockNames` which of the parser's blocks each name belongs to. A name that stands after a hidden
 * block is that block's, and never passes to the one before it.
 */
export function findBlockNames(parsed: Root, reader: Reader): void {
  const pieces = (node: Nodes): ReturnType<Reader['tokens']['split']> =>
    node.type === 'text' ? reader.tokens.split(node.value) : [node.type];
  const namesIn = (line: Nodes[]): string[] =>
    line
      .flatMap(pieces)
      .flatMap((piece) => (typeof piece !== 'string' && piece.kind === 'blockName' ? piece.name : []));
  const isOnlyName = (line: Nodes[]): boolean =>
    line
      .flatMap(pieces)
      .every((piece) => (typeof piece === 'string' ? !piece.trim() : piece.kind === 'blockName'));
  const give = (block: Nodes, names: string[]): void => {
    if (!reader.blockNames.get(block)?.push(...names)) reader.blockNames.set(block, names);
  };

  const visit = (parent: Parents): void => {
    let before: Nodes | undefined;
    for (const node of parent.children) {
      if (node.type === 'table') {
        // On the line right under a table, a name is parsed as one more row.
        const line = node.children.at(-1)!.children.flatMap((cell) => cell.children);
        const names = namesIn(line);
        if (names.length > 0) give(node, names);
        if (names.length > 0 && node.children.length > 1 && isOnlyName(line)) node.children.pop();
      } else if (node.type === 'paragraph' || node.type === 'heading') {
        const names = namesIn(node.children);
        if (names.length > 0 && isOnlyName(node.children)) {
          if (before && !reader.cutWithin(reader.end(before), reader.start(node))) give(before, names);
          continue;
        }
        const endsQuote = parent.type === 'blockquote' && node === parent.children.at(-1);
        if (names.length > 0) give(endsQuote || parent.type === 'listItem' ? parent : node, names);
      } else if ('children' in node) visit(node);
      const token = 'name' in node ? reader.tokens.ofElement(node.name ?? '') : undefined;
      if (token?.kind !== 'tag' || token.tag.name !== 'Table') before = node;
    }
  };
  visit(parsed);
}
