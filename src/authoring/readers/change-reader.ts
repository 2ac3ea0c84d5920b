import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../../base/problems.ts';
import type { Campaign, SourcePage } from '../../campaign/page.ts';
import { readCampaign } from '../../campaign/read.ts';
import { findReader, foldName } from '../../campaign/reader-names.ts';
import { readerNamed, readersSchema } from '../../campaign/readers.ts';
import { publishedProblems } from '../../edition/index.ts';
import { changePage, changeSettings } from '../forms/change.ts';
import { blank, withChange, type FormValue } from '../forms/form-value.ts';
import type { Edit } from '../save-edits.ts';
import { rewriteFor, type Renamer } from './rewrite-for.ts';
import { sharesOf } from './shares.ts';

/** With both it is a renaming, with only `to` a new reader, and with only `from` a removal. */
export interface ReaderChange {
  from?: string;
  to?: string;
}

const asItems = (names: string[]): Partial<FormValue> => ({
  items: names.map((text) => ({ ...blank, text, changed: true })),
});

/**
 * Works out a change of readers, with every `for` following it. What was for a removed reader alone becomes secret,
 * and no other reader gains or loses anything. `from` and `to` come back as the settings spell them.
 */
export async function planReaderChange(
  campaign: Campaign,
  asked: ReaderChange,
): Promise<ReaderChange & { edits: Edit[] }> {
  const { root, config, settingsFile, pages, problems } = campaign;
  const slips = problems.filter(({ file, warning }) => file === settingsFile && !warning);
  if (slips.length > 0) throw new Refusal('Nothing was changed. Put this right first.', slips);
  const from = asked.from === undefined ? undefined : readerNamed(config.readers, asked.from);
  const others = config.readers.filter((name) => name !== from);
  const to = asked.to === undefined ? undefined : newName(asked.to, others);
  const rename: Renamer = (names) =>
    from && findReader(names, from)
      ? names.flatMap((name) => (foldName(name) === foldName(from) ? (to ?? []) : name))
      : undefined;

  const edit = (file: string, change: (text: string) => string): Edit[] => {
    const before = readFileSync(join(root, file), 'utf8');
    const after = change(rewriteFor(before, rename));
    return after === before ? [] : [{ file, before, after }];
  };
  const readers = rename(config.readers) ?? others.concat(to ?? []);
  const edits = [
    ...(from ? pages : []).flatMap((page) => edit(page.file, (text) => withNewFor(page, text, rename))),
    ...edit(settingsFile, (text) =>
      changeSettings(text, (value) => withChange(value, ['readers'], asItems(readers))),
    ),
  ];
  const after = readCampaign(root, new Map(edits.map(({ file, after }) => [file, after])));
  await refuseSideEffects(campaign, after, [
    ...others.map((name) => [name, name]),
    ...(from && to ? [[from, to]] : []),
  ]);
  return { from, to, edits };
}

function newName(typed: string, others: string[]): string {
  const { data: [name, another] = [], error } = readersSchema.safeParse(typed);
  if (error || !name || another)
    throw new Refusal('Give one name, of at most 40 letters and digits, with no comma or “and” in it.');
  const twin = findReader(others, name);
  if (twin)
    throw new Refusal(`There is already a reader called “${twin}”. Add an initial to tell them apart.`);
  return name;
}

function withNewFor(page: SourcePage, text: string, rename: Renamer): string {
  const names = rename(page.fields.for ?? []);
  if (!names) return text;
  return changePage(page, text, (value) =>
    withChange(
      names.length > 0 ? value : withChange(value, ['secret'], { text: 'yes' }),
      ['for'],
      asItems(names),
    ),
  );
}

/** `kept` has each remaining reader's name before and after. */
async function refuseSideEffects(before: Campaign, after: Campaign, kept: string[][]): Promise<void> {
  const errorsOf = async (campaign: Campaign): ReturnType<typeof publishedProblems> =>
    (await publishedProblems(campaign)).filter(({ warning }) => !warning);
  const known = Map.groupBy(await errorsOf(before), ({ file }) => file);
  const added = [...Map.groupBy(await errorsOf(after), ({ file }) => file)].flatMap(([file, errors]) =>
    errors.length > (known.get(file)?.length ?? 0) ? errors : [],
  );
  if (added.length > 0) throw new Refusal('Nothing was changed, since that would cause a problem.', added);

  const held = (campaign: Campaign, reader: string): unknown =>
    sharesOf(campaign, reader).map(({ page, ...share }) => ({ file: page.file, ...share }));
  for (const [was, now] of kept) {
    if (!isDeepStrictEqual(held(before, was!), held(after, now!)))
      throw new Refusal(
        `Nothing was changed, since ${now} would not get the same pages and passages as now.`,
      );
  }
}
