import { kinds, type PageKind } from '../base/kinds.ts';
import { shutsPlayersOut } from '../language/privacy/index.ts';
import { findLoreKind } from '../campaign/lore-kinds.ts';
import { vaultSettings } from '../campaign/obsidian-settings.ts';
import { nameOfFile } from '../campaign/page-name.ts';
import type { Campaign, SourcePage } from '../campaign/page.ts';
import { readCampaign } from '../campaign/read.ts';
import { Refusal } from '../base/problems.ts';
import { createFile } from './create-file.ts';
import { findPage } from './find-page.ts';
import { fileNameFor, idFor } from './page-ids.ts';
import { pageText } from './page-text.ts';

interface Spot {
  kind: PageKind;
  id: string;
  /** From the campaign folder. By default, the kind's own. */
  folder?: string;
  /** Words to name the file by, in place of the id. */
  name?: string;
}

/** How a field names a page. In a vault that is a link, so that it follows when Obsidian renames the file. */
export function nameInField({ root }: Campaign, { file, id }: SourcePage): string {
  const name = nameOfFile(file);
  return vaultSettings(root) && !/[[\]|#^]/.test(name) ? `[[${name}]]` : id;
}

/** Writes a new draft, and returns its file. */
export function createPage(
  campaign: Campaign,
  { kind, id, folder, name }: Spot,
  fields: Parameters<typeof pageText>[0],
  body: string,
): string {
  if (!id) throw new Refusal('A page needs a letter or a digit in its name, to make its address from.');
  const rival = campaign.pages.find((page) => page.kind === kind && page.id === id);
  if (rival)
    throw new Refusal(
      `“${rival.fields.title}” already has the id "${id}", and ${rival.file} was left as it is. Choose another ${kind === 'issue' ? 'number' : 'name'}.`,
    );

  const file = `${folder ?? `content/${kinds[kind].folder}`}/${fileNameFor(id, name)}.md`;
  const text = pageText({ ...fields, draft: true }, body);
  const { problems } = readCampaign(campaign.root, new Map([[file, text]]));
  const own = problems.filter((problem) => problem.file === file);
  if (own.length > 0) throw new Refusal('The page was not written.', own);
  createFile(campaign.root, file, text);
  return file;
}

/** The fields of a new page of a kind of lore, with a blank for each fact that at least half of that kind have. */
function blanksOf(
  { config, pages }: Campaign,
  name: string,
): { kind: string; facts?: Record<string, string> } {
  const kind = findLoreKind(config, name);
  if (!kind) throw new Refusal(`There is no kind of page called "${name}".`);
  const fellows = pages.filter(
    (page) => page.kind === 'lore' && findLoreKind(config, page.fields.kind!) === kind,
  );
  const names = fellows
    .flatMap(({ fields }) => Object.keys(fields.facts))
    .filter((each) => !/[<>%|[]/.test(each) && !shutsPlayersOut(each));
  const usual = [...Map.groupBy(names, String)].filter(([, uses]) => uses.length * 2 >= fellows.length);
  return {
    kind: kind.id,
    ...(usual.length > 0 && { facts: Object.fromEntries(usual.map(([each]) => [each, ''])) }),
  };
}

/** Starts any page but an issue, which goes out with `issue` if that is given. `loreKind` is a lore page's `kind`. */
export function newPage(
  campaign: Campaign,
  kind: Exclude<PageKind, 'issue'>,
  title: string,
  issue?: string,
  loreKind?: string,
): string {
  const id = idFor(title);
  const goesWith =
    issue === undefined ? undefined : nameInField(campaign, findPage(campaign, issue, 'issue'));
  const own = {
    ...kinds[kind].blanks,
    ...(loreKind && blanksOf(campaign, loreKind)),
    ...(goesWith && { issue: goesWith }),
  };
  // Obsidian follows a link only to a file's name.
  const name = vaultSettings(campaign.root) && title;
  return createPage(campaign, { kind, id, name }, { title, ...own, summary: '' }, '');
}
