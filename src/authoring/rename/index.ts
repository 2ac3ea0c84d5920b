import { lstatSync } from 'node:fs';
import { join, posix } from 'node:path';
import { Refusal } from '../../base/problems.ts';
import { rename } from '../../base/rename.ts';
import type { Campaign, SourcePage } from '../../campaign/page.ts';
import { readCampaign } from '../../campaign/read.ts';
import { idIn } from '../../edition/pages/standing.ts';
import { contentPath } from '../content-path.ts';
import { moveHistory } from '../history.ts';
import { fileNameFor, idFor } from '../page-ids.ts';
import { saveEdits, type Edit } from '../save-edits.ts';
import { followLinks } from './follow-links.ts';
import { followSettings } from './follow-settings.ts';
import { withRenamedFields } from './new-fields.ts';
import { refuseSideEffects } from './guards.ts';
import { fieldsNaming, linkReader, savedText, type LinkReader } from '../links/link-reader.ts';

export interface NewName {
  title?: string;
  /** What the last part of its address, and its file's name, are to be made from. */
  address?: string;
}

/** What renaming would do. Nothing has changed until it is given to `applyRename`. */
export interface RenamePlan {
  /** By the names that the files have now. */
  edits: Edit[];
  move?: { from: string; to: string };
  /** Whether the old address will lead to the new. */
  redirects: boolean;
}

type Texts = Map<SourcePage, string>;

/** Works out a page's renaming. Links follow it, and players get exactly the pages and passages that they got. */
export async function planRename(campaign: Campaign, page: SourcePage, asked: NewName): Promise<RenamePlan> {
  const before = await linkReader(campaign);
  const { withheld, originalOf } = before.standing;
  const subject = originalOf.get(page) ?? page;
  const titles = {
    old: page.fields.title,
    new: asked.title?.replace(/\s+/g, ' ').trim() ?? page.fields.title,
  };
  const id = asked.address === undefined ? subject.id : idFor(asked.address);
  if (!titles.new) throw new Refusal('A page needs a title.');
  if (!id) throw new Refusal('An address needs a letter or a digit.');
  const isAhead = withheld.has(page) && !withheld.has(subject);
  if (isAhead && id !== subject.id)
    throw new Refusal(
      'Players have this rule, but not this revision of it. Change the address of the rule itself.',
    );
  const file = id === subject.id ? subject.file : fileFor(campaign, subject, id, titles.new);
  // Nobody has a withheld page's address, and a redirect would tell its old name once it is out.
  const redirects = id !== subject.id && !withheld.has(subject);

  const versions = isAhead
    ? [page]
    : campaign.pages.filter((each) => (originalOf.get(each) ?? each) === subject);
  // While its fields can't all be read, it isn't known whether players have the page.
  const deciding = versions.flatMap((each) => [each.file, before.standing.issueOf.get(each)?.file]);
  const unread = campaign.problems.filter(({ file, warning }) => !warning && deciding.includes(file));
  if (unread.length > 0) throw new Refusal('Nothing was renamed. Put this right first.', unread);
  const retitled = versions.filter(({ fields }) => fields.title === titles.old && titles.new !== titles.old);
  const keptSecret = new Set<SourcePage>();
  const withNewFields = (each: SourcePage, text: string): string =>
    withRenamedFields(each, text, {
      titles: retitled.includes(each) ? titles : undefined,
      isKeptSecret: keptSecret.has(each),
      id,
      naming: id === subject.id ? [] : fieldsNaming(each, subject, before),
      isMoved: each === subject && id !== subject.id,
      redirects,
    });

  const readable = campaign.pages.filter(({ text }) => text !== '');
  // Each is read once, since the GM may be typing in it.
  const files = new Map(readable.map((each) => [each, savedText(campaign, each)]));
  const saved: Texts = new Map([...files].map(([each, { saved }]) => [each, saved]));
  const changes = (textOf: (page: SourcePage) => string): Texts =>
    new Map(
      readable
        .map((each) => [each, withNewFields(each, textOf(each))] as const)
        .filter(([each, text]) => text !== saved.get(each)),
    );
  const fileOf = (each: SourcePage): string => (each === subject ? file : each.file);
  const asIf = (texts: Texts, settings: Edit[] = []): Campaign =>
    readCampaign(
      campaign.root,
      new Map([
        [subject.file, null],
        ...settings.map(({ file, after }) => [file, after] as const),
        ...[[subject, saved.get(subject)!] as const, ...texts].map(
          ([each, text]) => [fileOf(each), text] as const,
        ),
      ]),
    );

  // A page may be secret by nothing but its title or its file's name.
  const bare = (): Campaign => asIf(changes((each) => saved.get(each)!));
  const trial = new Map(bare().pages.map((each) => [each.file, each]));
  for (const each of versions)
    if (each.fields.secret && !trial.get(fileOf(each))?.fields.secret) keptSecret.add(each);

  const after: LinkReader = await linkReader(bare());
  const successors = new Map(after.campaign.pages.map((each) => [each.file, each]));
  const successorOf = (each: SourcePage): SourcePage => successors.get(fileOf(each))!;
  const renaming = { before, after, subject, titles: isAhead ? { old: '', new: '' } : titles, successorOf };
  const texts = changes((each) => followLinks(each, files.get(each)!, renaming));
  const settings = followSettings(renaming);
  await refuseSideEffects(campaign, asIf(texts, settings), subject, file);
  return {
    edits: [
      ...[...texts].map(([each, after]) => ({ file: each.file, before: saved.get(each)!, after })),
      ...settings,
    ],
    move: file === subject.file ? undefined : { from: subject.file, to: file },
    redirects,
  };
}

/** Carries out all of a plan, or none of it. */
export function applyRename(root: string, { edits, move }: RenamePlan): void {
  for (const { file } of edits) contentPath(root, file);
  if (move) for (const file of Object.values(move)) contentPath(root, file);
  saveEdits(root, edits);
  if (!move) return;
  try {
    refuseTaken(root, move.to);
    rename(join(root, move.from), join(root, move.to));
  } catch (error) {
    saveEdits(
      root,
      edits.map(({ file, before, after }) => ({ file, before: after, after: before })),
    );
    throw error;
  }
  moveHistory(root, move.from, move.to);
}

function refuseTaken(root: string, file: string): void {
  if (lstatSync(join(root, file), { throwIfNoEntry: false }))
    throw new Refusal(`${file} is there already, so nothing was renamed.`);
}

/** A file that was named in words, as Obsidian names them, is named after the new title. */
function fileFor({ root, pages }: Campaign, subject: SourcePage, id: string, title: string): string {
  const rival = pages.find(
    (page) =>
      page.kind === subject.kind &&
      [page.id, ...page.fields.formerly.map(idIn)].includes(id) &&
      page !== subject,
  );
  if (rival) throw new Refusal(`The address "${id}" belongs to “${rival.fields.title}”. Choose another.`);
  const { dir, name, ext } = posix.parse(subject.file);
  const file = `${dir}/${fileNameFor(id, name === subject.id ? undefined : title)}${ext}`;
  refuseTaken(root, file);
  return file;
}
