import type { RootContent } from 'mdast';
import type { Manuscript } from '../../manuscript.ts';
import { allText } from '../../tree.ts';
import { linesOf } from '../html/lines.ts';
import { readFrontMatter } from './front-matter.ts';
import { withBrewFrontMatter } from './homebrewery.ts';
import { convertObsidian, rewriteFences } from './obsidian.ts';
import { parseMarkdown } from './parse.ts';

export function readMarkdown(typed: string, manuscript: Manuscript): void {
  const text = readFrontMatter(withBrewFrontMatter(typed), manuscript);
  const body = parseMarkdown(rewriteFences(text, manuscript), manuscript);
  manuscript.sourceText = allText(body).replace(/^\[![^\]\n]*\]/gm, '');
  manuscript.tree.children = [...manuscript.tree.children, ...body.children];
  convertObsidian(manuscript);
  // A masthead is looked for line by line.
  const { tree } = manuscript;
  tree.children = tree.children.flatMap((block, at): RootContent[] =>
    at < 4 && block.type === 'paragraph' ? linesOf(block) : [block],
  );
}
