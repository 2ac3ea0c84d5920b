import type { PageKind } from '../../campaign/page.ts';
import { nameOf } from '../../authoring/page-ids.ts';
import type { Manuscript, Source } from '../manuscript.ts';
import { ourComment } from '../nodes.ts';
import { isPrintable } from '../shapes.ts';
import { lineOf } from '../tree.ts';
import { hasGameDate, mastheadOf } from './masthead.ts';
import { stemOf } from './title.ts';

const issueFolder =
  /\b(?:issues?|sessions?|recaps?|episodes?|journals?|logs?|newsletters?|zines?|sitzungen|sesiones|sessoes|seances)\b/;
const ruleFolder = /\b(?:(?:house)?rules?|rulings|mechanics|homebrew|(?:haus)?regeln|regles|reglas|regras)\b/;
const loreFolders = {
  person: /\b(?:people|persons?|characters?|npcs?|pcs?|party|cast|players)\b/,
  place: /\b(?:places?|locations?|geography|atlas|cities|towns|settlements|regions?)\b/,
  faction: /\b(?:factions?|organi[sz]ations?|guilds|groups)\b/,
  creature: /\b(?:creatures?|monsters?|bestiary)\b/,
  item: /\b(?:items?|artifacts?|artefacts?|treasures?|loot)\b/,
  topic: /\b(?:lore|history|religions?|deities|gods)\b/,
};

/** The folders that a file is in, nearest first. */
function foldersOf({ name }: Source): string[] {
  return name.split('/').slice(0, -1).reverse();
}

export function kindOf(manuscript: Manuscript, isDepartment: (title: string) => boolean): PageKind {
  const { source, tree } = manuscript;
  if (manuscript.kind) return manuscript.kind;
  if (
    mastheadOf(manuscript).some(({ isNamed, block }) => isNamed && (!block || source.format !== 'markdown'))
  )
    return 'issue';
  const name = stemOf(source).replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  const named = ruleFolder.test(nameOf(name)) ? [name] : [];
  // A character's journal is no log of the game's sessions.
  const isOfLore = foldersOf(source).some((folder) => loreKindOf(folder) === 'person');
  for (const folder of [...named, ...foldersOf(source)].map(nameOf)) {
    if (ruleFolder.test(folder)) return 'rule';
    if (issueFolder.test(folder) && !(isOfLore && /journal|log/.test(folder))) return 'issue';
    if (loreKindOf(folder)) return 'lore';
  }
  if (source.format === 'markdown') return 'lore';
  const headings = tree.children.filter(({ type }) => type === 'heading');
  const departments = headings.filter((block) => isDepartment(lineOf(block)));
  const isNumbered = mastheadOf(manuscript).some(({ number }) => number);
  if (departments.length > Math.max(1, headings.length / 6) || isNumbered || hasGameDate(manuscript))
    return 'issue';
  return ruleFolder.test(nameOf(manuscript.fields.title ?? '')) ? 'rule' : 'lore';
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
export function fitFields({ source, fields, tree }: Manuscript, kind: PageKind): void {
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
