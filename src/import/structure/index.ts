import type { Nodes } from 'mdast';
import type { PageKind } from '../../base/kinds.ts';
import type { Config } from '../../campaign/config.ts';
import { departmentOf } from '../../edition/bodies/departments.ts';
import { checkNesting, limits } from '../limits.ts';
import type { Manuscript } from '../manuscript.ts';
import { paragraph } from '../nodes.ts';
import { heedGarden, hidePrivate } from '../privacy/pages.ts';
import { lineOf } from '../tree.ts';
import { withBoldTitles } from './bold-titles.ts';
import { findBylines } from './bylines.ts';
import { titleCaseHeadings } from './capitals.ts';
import { findHeadings } from './headings.ts';
import { numberIssues, settleDayOrder } from './issue-order.ts';
import { fitFields, settleKinds } from './kind.ts';
import { findLists } from './lists.ts';
import { findMasthead, identityOf } from './masthead.ts';
import { dropNavigation, dropRulers } from './navigation.ts';
import { headsRules, nestHeadings, nestUnderEmptyHeadings } from './outline.ts';
import { splitLog, splitRules } from './split.ts';
import { findTables } from './tables.ts';
import { joinLines, tidyTree } from './tidy.ts';
import { findTitle } from './title.ts';

/** Finds the title, headings, lists, tables and private parts of one file. Markdown's own structure is trusted. */
export function findStructure(manuscript: Manuscript, config: Config): void {
  const { tree, source } = manuscript;
  const isDepartment = (title: string): boolean => !!departmentOf(title, config.departments);
  if (source.format !== 'markdown') {
    dropNavigation(manuscript);
    findTables(manuscript);
    findHeadings(manuscript, isDepartment);
    findLists(manuscript);
    titleCaseHeadings(manuscript);
  }
  tidyTree(tree);
  checkNesting(depthOf(tree), limits.markdownNesting);
  findTitle(manuscript, isDepartment);
  if (source.format !== 'markdown') {
    // A closing banner heads nothing.
    const last = tree.children.at(-1);
    if (last?.type === 'heading' && !isDepartment(lineOf(last)))
      tree.children.splice(-1, 1, paragraph(last.children));
    tidyTree(tree);
    dropRulers(manuscript);
    nestUnderEmptyHeadings(tree.children, config);
  }
  nestHeadings(tree.children);
  hidePrivate(manuscript);
  tidyTree(tree);
}

/**
 * Decides what depends on the other files too: which files are several pages, each page's kind, and each issue's
 * number and date. Returns a manuscript for each page.
 */
export function dividePages(files: Manuscript[], config: Config, asked: PageKind | undefined): Manuscript[] {
  heedGarden(files);
  const taken = namedNumbers(files);
  const pages = files.flatMap((file) => {
    file.kind = asked ?? file.kind;
    return asked === 'rule' ? splitRules(file) : splitLog(file, taken);
  });
  settleKinds(pages, config);
  settleDayOrder(pages);
  const named = namedNumbers(pages);
  for (const page of pages) {
    const { tree, source } = page;
    if (page.kind === 'issue') {
      const { isNamed } = identityOf(page);
      findMasthead(page, config);
      // "Interlude 3" is placed by its date if there is a session 3 too.
      if (!isNamed && page.fields.date && named.has(page.fields.number)) delete page.fields.number;
      tree.children = withBoldTitles(tree.children, (top) => !!top && headsRules(top, config), 1);
    }
    fitFields(page);
    tidyTree(tree);
    if (source.format !== 'markdown') dropRulers(page);
    nestHeadings(tree.children);
    findBylines(page);
    joinLines(tree);
  }
  numberIssues(pages.filter(({ kind }) => kind === 'issue'));
  return pages;
}

function namedNumbers(manuscripts: Manuscript[]): Set<string | undefined> {
  return new Set(manuscripts.map(identityOf).flatMap(({ isNamed, number }) => (isNamed ? number : [])));
}

function depthOf(node: Nodes): number {
  return 'children' in node
    ? 1 + (node.children as Nodes[]).reduce((most, child) => Math.max(most, depthOf(child)), 0)
    : 0;
}
