import type { Root } from 'mdast';
import { readText } from '../../campaign/dialect/read.ts';
import type { SourcePage } from '../../campaign/page.ts';
import type { NewPage } from '../manuscript.ts';
import { comment, paragraph } from '../nodes.ts';
import { firstWordsOf } from '../patterns.ts';
import { writeMarkdown } from './markdown.ts';

/** The first thing that `check` would stop at in a page's text, links and pictures apart. */
function faultIn(text: string): string | undefined {
  const page = { file: '', text, bodyStart: 0, fields: { title: '' } } as SourcePage;
  return [false, true]
    .flatMap((forGm) => readText(page, { forGm, isPublished: () => false }).problems)
    .find(({ warning }) => !warning)?.message;
}

/** A page's text. Any block that `check` would stop at is put in a comment and reported, or failing that all of it. */
export function checkedMarkdown({ tree, manuscript }: Pick<NewPage, 'tree' | 'manuscript'>): string {
  const written = writeMarkdown(tree);
  if (!faultIn(written)) return written;
  const orComment = (children: Root['children']): Root['children'] => {
    const text = writeMarkdown({ type: 'root', children });
    const fault = faultIn(text);
    if (!fault) return children;
    manuscript.doubts.push({
      message: `This is kept in a comment, since "check" says: ${fault}`,
      near: firstWordsOf(text),
    });
    return [paragraph([comment(text)])];
  };
  tree.children = orComment(tree.children.flatMap((block) => orComment([block])));
  return writeMarkdown(tree);
}
