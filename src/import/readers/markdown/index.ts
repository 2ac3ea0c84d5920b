import type { Nodes, RootContent } from 'mdast';
import { isPhrasing } from '../../../edition/text.ts';
import type { Manuscript } from '../../manuscript.ts';
import { linesOf } from '../html/lines.ts';
import { readFrontMatter } from './front-matter.ts';
import { convertObsidian, rewriteFences } from './obsidian.ts';
import { parseMarkdown } from './parse.ts';

export function readMarkdown(typed: string, manuscript: Manuscript): void {
  const body = parseMarkdown(rewriteFences(readFrontMatter(typed, manuscript), manuscript), manuscript);
  manuscript.wording = wordingOf(body).replace(/^\[![^\]\n]*\]/gm, '');
  manuscript.tree.children = [...manuscript.tree.children, ...body.children];
  convertObsidian(manuscript);
  // A masthead is looked for line by line.
  const { tree } = manuscript;
  tree.children = tree.children.flatMap((block, at): RootContent[] =>
    at < 4 && block.type === 'paragraph' ? linesOf(block) : [block],
  );
}

/** A link's target is no part of the wording, since it is rewritten. */
function wordingOf(node: Nodes): string {
  if (node.type === 'wikilink')
    return node.embed ? ' ' : (node.words ?? node.name.split('/').at(-1)?.replace(/\.md$/i, '') ?? '');
  if ('value' in node) return node.type === 'text' ? node.value : ` ${node.value} `;
  if (!('children' in node)) return '\n';
  const inner = node.children.map(wordingOf).join('');
  return node.type !== 'root' && isPhrasing(node) ? inner : `\n${inner}\n`;
}
