import type { Nodes } from 'mdast';
import type { Manuscript } from '../../manuscript.ts';
import { isPhrasing } from '../../tree.ts';
import { readFrontMatter } from './front-matter.ts';
import { convertObsidian, rewriteFences } from './obsidian.ts';
import { parseMarkdown } from './parse.ts';

export function readMarkdown(typed: string, manuscript: Manuscript): void {
  const body = parseMarkdown(rewriteFences(readFrontMatter(typed, manuscript), manuscript), manuscript);
  manuscript.wording = wordingOf(body).replace(/^\[![^\]\n]*\]/gm, '');
  manuscript.tree.children = [...manuscript.tree.children, ...body.children];
  convertObsidian(manuscript);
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
