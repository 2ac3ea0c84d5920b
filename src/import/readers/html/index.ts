import { element } from '../../../edition/markup/element.ts';
import type { Manuscript } from '../../manuscript.ts';
import { dropChrome } from './chrome.ts';
import { convertPage } from './convert.ts';
import { findAll, named, wordingOf } from './elements.ts';
import { markFootnotes } from './footnotes.ts';
import { dropSizes, splitLines } from './lines.ts';
import { parseHtml } from './parse.ts';

export function readHtml(html: string, manuscript: Manuscript): void {
  const page = parseHtml(html);
  const [title] = findAll(page, named(/^title$/));
  manuscript.label =
    wordingOf(element('p', {}, title?.children ?? []))
      .replace(/\s+/g, ' ')
      .trim() || undefined;
  manuscript.wording = wordingOf(page);
  dropChrome(page, manuscript);
  markFootnotes(page, manuscript.moved);
  manuscript.tree = convertPage(page, manuscript);
  splitLines(manuscript.tree);
  dropSizes(manuscript.tree);
}
