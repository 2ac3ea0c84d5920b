import { addressOf, type Address } from '../base/address.ts';
import { pageAddress, type PageKind } from '../base/kinds.ts';
import * as routes from '../base/routes.ts';
import { readText } from '../campaign/dialect/read.ts';
import { plainText } from '../campaign/dialect/text.ts';
import { findLoreKind } from '../campaign/lore-kinds.ts';
import type { SourcePage } from '../campaign/page.ts';
import { readCampaign } from '../campaign/read.ts';
import type { Withheld } from '../edition/model.ts';
import { findStanding } from '../edition/pages/standing.ts';
import { isContent } from './content-path.ts';
import { isExample } from './init.ts';
import { labelIssues } from './label-issues.ts';

export interface ListedPage {
  file: string;
  kind: PageKind;
  id: string;
  title: string;
  /** What an issue is called besides, such as "Issue 14". Its series is named unless that is the first. */
  label?: string;
  /** Whether an issue is being written, and so is neither out nor a back issue. */
  isComing?: boolean;
  /** The title of its kind, for lore of a kind that the campaign has added. */
  list?: string;
  aliases: string[];
  /** Where the preview shows it. */
  address: Address;
  draft: boolean;
  /** Whether it is a draft for want of any field. */
  isNote: boolean;
  /** Whether it is one that a new campaign starts with, and is still as it came. */
  isExample: boolean;
  /** Why players don't get it, if they don't. */
  withheld?: Withheld;
  /** Whether the site that is online has it, if that is known. Not given for a revision or a withheld page. */
  isOnline?: boolean;
  /** The id of the issue that prints it. */
  issue?: string;
  issueLabel?: string;
  /** The id of the rule that it revises. */
  revises?: string;
}

/** Every page of a campaign, whatever problems it has. Issues are first, in the order of `labelIssues`. */
export function listPages(
  root: string,
  isOnline?: (page: SourcePage) => boolean | undefined,
): { pages: ListedPage[] } {
  const campaign = readCampaign(root);
  const { withheld, issueOf, originalOf } = findStanding(campaign, () => {});
  const labels = labelIssues(campaign, withheld);
  const revised = new Set(originalOf.values());

  function describe(page: SourcePage): ListedPage {
    const { file, kind, id, fields, isNote } = page;
    const [issue, revises] = [issueOf.get(page)?.id, originalOf.get(page)?.id];
    const isVersion = page.kind === 'rule' && (revises || revised.has(page));
    const address = isVersion
      ? addressOf(routes.version, { id: revises ?? id, version: issue ?? 'original' })
      : pageAddress(page);
    const { title, aliases, draft } = fields;
    const loreKind = page.kind === 'lore' ? findLoreKind(campaign.config, page.fields.kind!) : undefined;
    return {
      file,
      list: loreKind?.isOwn ? loreKind.title : undefined,
      kind,
      id,
      title,
      ...labels.get(page),
      aliases,
      address,
      draft,
      isNote,
      isExample: isExample(page),
      withheld: withheld.get(page),
      isOnline: withheld.has(page) || revises ? undefined : isOnline?.(page),
      issue,
      issueLabel: issue && labels.get(issueOf.get(page)!)!.label,
      revises,
    };
  }
  const pages = [...new Set([...labels.keys(), ...campaign.pages])];
  return { pages: pages.filter(({ file }) => isContent(root, file)).map(describe) };
}

/** A page's headings, secret ones too. `id` is the anchor. */
export function listHeadings(root: string, file: string): { text: string; id?: string; depth: number }[] {
  const page = isContent(root, file) && readCampaign(root).pages.find((each) => each.file === file);
  const headings = page ? readText(page, { forGm: true, isPublished: () => false }).headings : [];
  return headings.map((heading) => ({ text: plainText(heading), id: heading.id, depth: heading.depth }));
}
