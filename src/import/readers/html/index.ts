import { element } from '../../../edition/markup/element.ts';
import type { Manuscript } from '../../manuscript.ts';
import { dropMenus } from './menus.ts';
import { heedFlag } from '../../privacy/pages.ts';
import { convertPage } from './convert.ts';
import { textOfHtml, findAll } from './elements.ts';
import { joinLists, undoExport } from './exports.ts';
import { markFootnotes } from './footnotes.ts';
import { dropSizes, splitLines } from './lines.ts';
import { parseHtml } from './parse.ts';

export function readHtml(html: string, manuscript: Manuscript): void {
  const page = parseHtml(html.replace(/\u00AD|&shy;|&#(?:173|x0*ad);/gi, ''));
  const [title] = findAll(page, /^title$/);
  manuscript.label =
    textOfHtml(element('p', {}, title?.children ?? []))
      .replace(/\s+/g, ' ')
      .trim() || undefined;
  for (const { properties } of findAll(page, /^meta$/))
    heedFlag(manuscript, String(properties['name'] ?? ''), String(properties['content'] ?? ''));
  undoExport(page);
  manuscript.sourceText = textOfHtml(page);
  dropMenus(page, manuscript);
  markFootnotes(page, manuscript.moved);
  manuscript.tree.children = [...manuscript.tree.children, ...convertPage(page, manuscript).children];
  joinLists(manuscript.tree);
  splitLines(manuscript.tree);
  dropSizes(manuscript.tree);
}
