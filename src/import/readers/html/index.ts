import { element } from '../../../edition/markup/element.ts';
import type { Manuscript } from '../../manuscript.ts';
import { dropMenus } from './menus.ts';
import { convertPage } from './convert.ts';
import { findAll, named, allText } from './elements.ts';
import { undoExport } from './exports.ts';
import { markFootnotes } from './footnotes.ts';
import { dropSizes, splitLines } from './lines.ts';
import { parseHtml } from './parse.ts';

export function readHtml(html: string, manuscript: Manuscript): void {
  const page = parseHtml(html.replace(/\u00AD|&shy;|&#(?:173|x0*ad);/gi, ''));
  const [title] = findAll(page, named(/^title$/));
  manuscript.label =
    allText(element('p', {}, title?.children ?? []))
      .replace(/\s+/g, ' ')
      .trim() || undefined;
  manuscript.sourceText = allText(page);
  undoExport(page, manuscript.moved);
  dropMenus(page, manuscript);
  markFootnotes(page, manuscript.moved);
  manuscript.tree.children = [...manuscript.tree.children, ...convertPage(page, manuscript).children];
  splitLines(manuscript.tree);
  dropSizes(manuscript.tree);
}
