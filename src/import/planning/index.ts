import type { Root } from 'mdast';
import type { Campaign } from '../../campaign/page.ts';
import { compareIssues, naturally } from '../../edition/pages/order.ts';
import { privateNameIn } from '../../language/privacy/index.ts';
import { writeBlockNames } from '../block-names.ts';
import { footnotesUsed } from '../footnotes.ts';
import type { Manuscript, NewPage } from '../manuscript.ts';
import { comment } from '../nodes.ts';
import { hideAddresses } from '../privacy/addresses.ts';
import { keepBack } from '../privacy/pages.ts';
import { tidyTree } from '../structure/tidy.ts';
import { rewrite } from '../tree.ts';
import { writeMarkdown } from '../writing/markdown.ts';
import { gatherAttachments, type Attachments } from './attachments.ts';
import { idTaker, namesFor } from './ids.ts';
import { linkWriter } from './links.ts';
import { avoidNames, fitIssues, namesInUse } from './neighbours.ts';
import { issueOrderOf, rulePlacer } from './revisions.ts';
import { takeRules } from './rules.ts';
import { gatherTargets } from './targets.ts';

interface Plan extends Attachments {
  /** One for each manuscript. */
  pages: NewPage[];
}

/** Makes manuscripts into pages of one campaign: their ids, their rules, and the links between them. */
export async function planPages(
  campaign: Campaign,
  manuscripts: Manuscript[],
  otherFiles: string[],
): Promise<Plan> {
  const inUse = namesInUse(campaign);
  const takeId = idTaker(campaign.pages, inUse);
  const pages = manuscripts.map((manuscript): NewPage => {
    const { fields, tree, kind = 'lore' } = manuscript;
    hideUnusedFootnotes(tree);
    const id = takeId(kind, namesFor(manuscript));
    // An id can read as private though the title that it is made from does not.
    if (privateNameIn(id)) keepBack(manuscript, `the name "${id}"`);
    return { kind, id, fields, tree, manuscript, rules: [] };
  });

  const issues = pages.filter(({ kind }) => kind === 'issue');
  fitIssues(campaign, issues);
  const place = rulePlacer(campaign, pages, takeId);
  for (const issue of oldestFirst(issues)) {
    takeRules(issue, campaign.config, (rule) => place(rule, issue));
  }

  const all = pages.flatMap((page) => [page, ...page.rules]);
  for (const page of all) avoidNames(page, inUse);
  const attachments = await gatherAttachments(campaign.root, all, otherFiles);
  const writeLinks = linkWriter(gatherTargets(campaign, pages));
  for (const page of all) {
    writeLinks(page);
    tidyTree(page.tree);
    hideAddresses(page.tree);
  }
  for (const page of all) writeBlockNames(page.tree);
  return { pages, ...attachments };
}

/** Makes comments of the footnotes that nothing refers to, which their source didn't show either. */
function hideUnusedFootnotes(tree: Root): void {
  const used = footnotesUsed(tree);
  rewrite(tree, (node) =>
    node.type === 'footnoteDefinition' && !used.has(node)
      ? comment(writeMarkdown({ type: 'root', children: [node] }))
      : undefined,
  );
}

/** Each series in its own order, and the one that began first before the others. */
function oldestFirst(issues: NewPage[]): NewPage[] {
  const series = [...Map.groupBy(issues, ({ fields }) => fields.series?.toLowerCase()).values()];
  for (const run of series) run.sort((a, b) => compareIssues(issueOrderOf(a), issueOrderOf(b)));
  return series.sort(([a], [b]) => naturally(a?.fields.date ?? '', b?.fields.date ?? '')).flat();
}
