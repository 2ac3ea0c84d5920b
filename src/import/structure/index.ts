import type { Nodes } from 'mdast';
import type { Config } from '../../campaign/config.ts';
import type { PageKind } from '../../campaign/page.ts';
import { departmentOf } from '../../edition/bodies/departments.ts';
import { checkNesting, limits } from '../limits.ts';
import type { Manuscript } from '../manuscript.ts';
import { paragraph } from '../nodes.ts';
import { lineOf } from '../tree.ts';
import { findBylines } from './bylines.ts';
import { calmHeadings } from './capitals.ts';
import { hideNamedForGm } from './for-the-gm.ts';
import { findHeadings } from './headings.ts';
import { fitFields, kindOf } from './kind.ts';
import { findLists } from './lists.ts';
import { findMasthead, holdsSeveral } from './masthead.ts';
import { dropNavigation, dropRulers } from './navigation.ts';
import { findBoldRules, nestHeadings, nestUnderBare } from './outline.ts';
import { findTables } from './tables.ts';
import { joinLines, tidyTree } from './tidy.ts';
import { findTitle } from './title.ts';

/** Finds the structure of what a reader made, and returns its kind of page. Markdown's own structure is trusted. */
export function findStructure(manuscript: Manuscript, config: Config, asked: PageKind | undefined): PageKind {
  const { tree, source } = manuscript;
  const isDepartment = (title: string): boolean => !!departmentOf(title, config.departments);
  if (source.format !== 'markdown') {
    dropNavigation(manuscript);
    findTables(manuscript);
    findHeadings(manuscript, isDepartment);
    findLists(manuscript);
    calmHeadings(manuscript);
  }
  tidyTree(tree);
  checkNesting(depthOf(tree), limits.markdownNesting);
  findTitle(manuscript, isDepartment);
  const kind = asked ?? kindOf(manuscript, isDepartment);
  if (kind === 'issue') findMasthead(manuscript, config);
  if (holdsSeveral(tree)) {
    manuscript.doubts.push({
      message: 'This holds several sessions. To make each an issue, save each as a file and import those.',
    });
  }
  fitFields(manuscript, kind);

  // A closing banner heads nothing.
  const last = tree.children.at(-1);
  if (last?.type === 'heading' && source.format !== 'markdown' && !isDepartment(lineOf(last))) {
    tree.children.splice(-1, 1, paragraph(last.children));
  }
  tidyTree(tree);
  if (source.format !== 'markdown') {
    dropRulers(manuscript);
    nestUnderBare(tree.children, config);
  } else if (kind === 'issue') findBoldRules(tree, config);
  nestHeadings(tree.children);
  hideNamedForGm(manuscript);
  findBylines(manuscript);
  joinLines(tree);
  return kind;
}

function depthOf(node: Nodes): number {
  return 'children' in node
    ? 1 + (node.children as Nodes[]).reduce((most, child) => Math.max(most, depthOf(child)), 0)
    : 0;
}
