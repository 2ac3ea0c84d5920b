import { fromHtml } from 'hast-util-from-html';
import type { Manuscript } from '../../manuscript.ts';
import { checkDepth, dropChrome } from './chrome.ts';
import { convertPage } from './convert.ts';
import { element, findAll, named, wordingOf } from './elements.ts';
import { markFootnotes } from './footnotes.ts';
import { dropSizes, splitLines } from './lines.ts';

export function readHtml(html: string, manuscript: Manuscript): void {
  const page = fromHtml(html);
  checkDepth(page);
  const [title] = findAll(page, named(/^title$/));
  manuscript.label =
    wordingOf(element('p', title?.children ?? []))
      .replace(/\s+/g, ' ')
      .trim() || undefined;
  manuscript.wording = wordingOf(page);
  dropChrome(page, manuscript);
  markFootnotes(page, manuscript.moved);
  manuscript.tree = convertPage(page, manuscript);
  splitLines(manuscript.tree);
  dropSizes(manuscript.tree);
}
