import type { PageKind } from '../../base/kinds.ts';
import type { Config } from '../../campaign/config.ts';
import { departmentOf } from '../../edition/bodies/departments.ts';
import { nameOf } from '../../authoring/page-ids.ts';
import type { Manuscript } from '../manuscript.ts';
import { foldersOf, nameInSource, stemOf } from '../names.ts';
import { ourComment } from '../nodes.ts';
import { isPrintable } from '../patterns.ts';
import { lineOf } from '../tree.ts';
import { readDateline } from './dateline.ts';
import { hasGameDate, identityOf, mastheadOf } from './masthead.ts';

const issueFolder =
  /\b(?:issues?|sessions?|recaps?|episodes?|journals?|logs?|newsletters?|zines?|sitzungen|sesiones|sessoes|seances)\b/;
const ruleFolder = /\b(?:(?:house)?rules?|rulings|mechanics|homebrew|(?:haus)?regeln|regles|reglas|regras)\b/;
const loreFolders = {
  person:
    /\b(?:people|persons?|characters?|npcs?|pcs?|party|cast|players|personen|nscs?|charaktere|pnjs?|personnages|personajes|personaggi)\b/,
  place:
    /\b(?:places?|locations?|geography|atlas|cities|towns|settlements|regions?|orte|lieux|lugares|luoghi)\b/,
  faction: /\b(?:factions?|organi[sz]ations?|guilds|groups|fraktionen|facciones|fazioni)\b/,
  creature: /\b(?:creatures?|monsters?|bestiary|kreaturen|monstres|monstruos|mostri)\b/,
  item: /\b(?:items?|artifacts?|artefacts?|treasures?|loot|gegenstande|objets|objetos|oggetti)\b/,
  topic: /\b(?:lore|history|religions?|deities|gods)\b/,
};

const indexName =
  /\b(?:index|readme|moc|contents|overview|dashboard)\b|^(?:all-|list-of-)?(?:session|recap|episode|issue|post)s?(?:-(?:list|log|notes|recaps|summaries))?$/;

/** The kind of page that a name such as "House Rules" or "NPCs" stands for. */
export function kindNamedBy(folder: string): PageKind | undefined {
  const name = nameOf(folder.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '));
  if (ruleFolder.test(name)) return 'rule';
  if (issueFolder.test(name) || folder === '_posts' || name === 'blog') return 'issue';
  return loreKindOf(folder) ? 'lore' : undefined;
}

/** Gives each page its kind. An index or a loose note is lore, though it lies in a folder of sessions. */
export function settleKinds(pages: Manuscript[], config: Config): void {
  const kinds = pages.map((page) => page.kind ?? kindOf(page, config));
  const issues = pages
    .map((page, at) => ({ page, kind: kinds[at], name: nameInSource(page), ...identityOf(page) }))
    .filter(({ kind }) => kind === 'issue' || kind === 'among issues');
  // "Recap 3" is numbered if other names start so too. "Top 10 moments" is not.
  const leadOf = (name: string): string => nameOf(name.replace(/\d.*/s, ''));
  const leads = Map.groupBy(
    issues.filter(({ number }) => number),
    ({ name }) => leadOf(name),
  );
  const hasPlace = ({ kind, name, number, isNamed }: (typeof issues)[number]): boolean =>
    kind === 'issue' ||
    isNamed ||
    !!readDateline(name).date ||
    (!!number && (leadOf(name) === '' || leads.get(leadOf(name))!.length > 1));
  const anyHasPlace = issues.some((issue) => hasPlace(issue) && (issue.number ?? issue.date));
  const anyHasDate = issues.some(({ date }) => date);
  for (const [at, page] of pages.entries()) page.kind = kinds[at] === 'among issues' ? 'issue' : kinds[at];
  for (const issue of issues.filter((each) => !hasPlace(each))) {
    const isLoose = anyHasPlace || (anyHasDate && !issue.date && !issue.number);
    if (!isLoose && !indexName.test(nameOf(issue.name))) continue;
    issue.page.kind = 'lore';
    issue.page.doubts.push({
      message: 'This lay among the sessions, but has no place in their order, so it is lore.',
    });
  }
}

function kindOf(manuscript: Manuscript, { departments }: Config): PageKind | 'among issues' {
  const { source, tree, fields } = manuscript;
  const masthead = mastheadOf(manuscript);
  if (masthead.some(({ isNamed, block }) => isNamed && (!block || source.format !== 'markdown')))
    return 'issue';
  if (kindNamedBy(stemOf(source)) === 'rule') return 'rule';
  // A character's journal is no log of the game's sessions.
  const isOfPerson = foldersOf(source).some((folder) => loreKindOf(folder) === 'person');
  const byFolder = foldersOf(source)
    .filter((folder) => !(isOfPerson && /journal|log/i.test(folder)))
    .map(kindNamedBy)
    .find(Boolean);
  if (byFolder && byFolder !== 'issue') return byFolder;
  if (source.format !== 'markdown') {
    const headings = tree.children.filter(({ type }) => type === 'heading');
    const known = headings.filter((block) => departmentOf(lineOf(block), departments));
    const isNumbered = masthead.some(({ number }) => number);
    if (known.length > Math.max(1, headings.length / 6) || isNumbered || hasGameDate(manuscript))
      return 'issue';
  }
  if (byFolder) return 'among issues';
  return source.format !== 'markdown' && kindNamedBy(fields.title ?? '') === 'rule' ? 'rule' : 'lore';
}

function loreKindOf(folder: string): string | undefined {
  return Object.entries(loreFolders).find(([, names]) => names.test(nameOf(folder)))?.[0];
}

const ownFields = {
  issue: ['series', 'volume', 'number', 'date', 'gameDate'],
  rule: ['category'],
  lore: ['kind'],
} as const;

/** Takes what folders say of a rule or lore page, and moves the fields of other kinds of page into a comment. */
export function fitFields({ source, fields, tree, kind }: Manuscript): void {
  const foreign = Object.entries(ownFields).flatMap(([owner, names]) => (owner === kind ? [] : names));
  const lines = foreign.flatMap((name) =>
    fields[name] && name !== 'kind' ? `${name}: ${fields[name]}` : [],
  );
  if (lines.length > 0) tree.children.unshift(ourComment(lines.join('\n')));
  for (const name of foreign) delete fields[name];

  const folders = foldersOf(source);
  if (kind === 'lore') fields.kind ??= folders.map(loreKindOf).find((found) => found && found !== 'topic');
  const [category] = folders
    .slice(0, -1)
    .filter((folder) => !ruleFolder.test(nameOf(folder)) && isPrintable(folder));
  if (kind === 'rule') fields.category ??= category?.replace(/^\d+[\W_]+(?=\p{L})/u, '').trim() || undefined;
}
