import type { Nodes, Root } from 'mdast';
import { mdxToMdast } from 'satteri';

const maxDepth = 60;
/** The parser's time grows with the square of a line's tags. */
const maxTags = 2000;
const crowdedLine = new RegExp(`^(?:[ \\t]*(?:>|[-*+] |\\d{1,9}[.)] )){${maxDepth}}(?![-* ]*$)`, 'm');

const hasTooManyTags = (text: string): boolean => text.split('<').length > maxTags + 1;

type Unparsed = { offset: number; message: string; fix: string };

const tooDeep = (offset: number): Unparsed => ({
  offset,
  message: `Lists, quotes or emphasis are nested more than ${maxDepth} deep here.`,
  fix: 'Flatten them.',
});

/** Masked text as the parser's tree, or why it is refused. */
export function parse(masked: string): Root | Unparsed {
  const crowded = masked.search(crowdedLine);
  if (crowded >= 0) return tooDeep(crowded);
  const long = hasTooManyTags(masked) && masked.matchAll(/.+/g).find(([line]) => hasTooManyTags(line));
  if (long)
    return {
      offset: long.index,
      message: `This line has more than ${maxTags} tags.`,
      fix: 'Break it into several lines.',
    };
  let tree: Root;
  try {
    tree = mdxToMdast(masked, { features: { gfm: true, frontmatter: false, math: false } });
  } catch (error) {
    const message = `This text can't be read: ${(error as Error).message.split('\n')[0]}`;
    return { offset: 0, message, fix: 'Look for a stray <, { or backslash.' };
  }
  const deepest = (node: Nodes, depth: number): Nodes | undefined => {
    if (depth > maxDepth) return node;
    for (const child of 'children' in node ? node.children : []) {
      const found = deepest(child, depth + 1);
      if (found) return found;
    }
    return undefined;
  };
  const buried = deepest(tree, 0);
  return buried ? tooDeep(buried.position?.start.offset ?? 0) : tree;
}
