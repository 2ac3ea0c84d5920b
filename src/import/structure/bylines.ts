import type { RootContent } from 'mdast';
import type { Manuscript } from '../manuscript.ts';
import { paragraph, text } from '../nodes.ts';
import { emailAddress } from '../patterns.ts';
import { isOnlyWords, lineOf } from '../tree.ts';

const namePart = String.raw`\p{Lu}[\p{L}'’.-]{0,30}`;
const name = String.raw`${namePart}(?: (?:(?:and|&|van|von|de|der|the|of) ){0,2}"?${namePart}"?){0,5}`;
const byline = new RegExp(
  String.raw`^(?<lead>(?:[Ww]ritten )?[Bb][Yy]:? |Author: |-- |[—–] ?)(?<name>${name}),?$`,
  'u',
);

export function bylineOf(line: string): { lead: string; name: string; address?: string } | undefined {
  if (line.length > 140) return undefined;
  const address = line.match(emailAddress)?.[0];
  const signed = address ? line.replace(address, '').replace(/ ?(?:\(\)|<>|\[\])? ?$/, '') : line;
  const { lead, name } = byline.exec(signed)?.groups ?? {};
  return lead && name && !/\p{Ll}{3}\.$/u.test(name) ? { lead, name, address } : undefined;
}

/**
 * Marks who wrote each article. "By" counts only under a heading, and a dash also at a section's end. An article
 * that is signed again at its end keeps the second as it was typed.
 */
export function findBylines({ tree, moved, fields }: Manuscript): void {
  const blocks = tree.children;
  let author: { name: string; depth: number } | undefined;
  let depth = 1;
  tree.children = blocks.flatMap((block, at): RootContent[] => {
    if (block.type === 'heading') depth = block.depth;
    if (block.type === 'heading' && author && depth <= author.depth) author = undefined;
    const found = block.type === 'paragraph' && isOnlyWords(block) ? bylineOf(lineOf(block)) : undefined;
    if (!found || found.name === author?.name) return [block];
    const opens = at < 3 || blocks[at - 1]?.type === 'heading';
    const closes = (blocks[at + 1]?.type ?? 'heading') === 'heading' && !/\p{L}/u.test(found.lead);
    if (!opens && !closes) return [block];
    author = { name: found.name, depth };
    moved.push(found.lead);
    const address = found.address ? [paragraph(found.address)] : [];
    if (depth > 1 || !opens || fields.author)
      return [{ type: 'byline', children: [text(found.name)] }, ...address];
    fields.author = found.name;
    return address;
  });
}
