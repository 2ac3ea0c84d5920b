import type { PageKind } from '../base/kinds.ts';
import { Refusal, type Problem } from '../base/problems.ts';
import { readCampaign } from '../campaign/read.ts';
import { checkCampaign } from '../edition/index.ts';
import { createFile } from '../authoring/create-file.ts';
import { hasCampaign } from '../authoring/init.ts';
import type { Manuscript, Source } from './manuscript.ts';
import { earlierImports } from './origin.ts';
import { planPages } from './planning/index.ts';
import { readManuscript } from './readers/index.ts';
import { findSources, type Failure } from './sources.ts';
import { dividePages, findStructure } from './structure/index.ts';
import { pageFiles, type PageFile, type Remark } from './writing/files.ts';
import { firstSettings } from './writing/settings.ts';

export interface ImportOptions {
  root: string;
  as?: PageKind;
  publish?: boolean;
  dryRun?: boolean;
  show?(step: string, done?: number, total?: number): void;
}

export interface Outcome {
  files: PageFile[];
  attachments: number;
  /** The settings file, if the campaign had none. */
  started?: string;
  /** How many sources were imported before and have not changed. */
  unchanged: number;
  failures: Failure[];
  /** What `check` finds wrong with the new files, which should be nothing. */
  problems: Problem[];
  lost: Remark[];
  doubts: Remark[];
  leftOut: string[];
  /** The names of conflict copies and backups, which are not imported. */
  copies: string[];
  /** How many files were passed over as a site generator's templates and output. */
  machinery: number;
}

const settingsFile = 'content/campaign.yaml';

export async function importFiles(paths: string[], options: ImportOptions): Promise<Outcome> {
  const { root, dryRun, show } = options;
  const { sources, others, failures, copies, machinery } = findSources(paths, root);
  const isNew = !hasCampaign(root);
  const campaign = readCampaign(root, new Map(isNew ? [[settingsFile, 'title: Untitled']] : []));
  const earlier = earlierImports(campaign.pages);
  const outcome: Outcome = {
    files: [],
    attachments: 0,
    unchanged: 0,
    failures,
    problems: [],
    lost: [],
    doubts: [],
    leftOut: [],
    copies,
    machinery,
  };

  const files: Manuscript[] = [];
  for (const [done, source] of sources.entries()) {
    show?.('Reading', done, sources.length);
    try {
      const manuscript = await readManuscript(source);
      findStructure(manuscript, campaign.config);
      files.push(manuscript);
    } catch (error) {
      const message =
        error instanceof Refusal ? error.message : `It can't be read (${(error as Error).message}).`;
      failures.push({ name: source.name, message });
    }
  }

  // Files that were imported before are read too, since they help to place the new ones.
  const unchanged = new Set(
    files.filter((file) => earlier(file)?.isChanged === false).map(({ source }) => source),
  );
  const changed = new Set<Source>();
  const read = dividePages(files, campaign.config, options.as).filter((manuscript) => {
    const { source, fields } = manuscript;
    const before = earlier(manuscript);
    fields.draft = !options.publish && !fields.secret;
    if (unchanged.has(source)) return false;
    const message = `${source.name} has changed since this was made from it. To import it again, delete this page.`;
    if (before?.isChanged) outcome.doubts.push({ file: before.file, line: 1, message });
    if (before?.isChanged !== false) changed.add(source);
    return !before;
  });
  outcome.unchanged = files.length - changed.size;

  const { pages, attachments, used } = await planPages(campaign, read, others);
  for (const [done, page] of pages.entries()) {
    show?.('Writing', done, pages.length);
    const { files, lost, doubts } = pageFiles(page);
    for (const file of files) outcome.files.push(file);
    outcome.lost.push(...lost);
    outcome.doubts.push(...doubts);
  }
  outcome.leftOut = read.flatMap(({ leftOut }) => leftOut);
  outcome.attachments = attachments.size;
  // A PDF that a page links to is a download, and no failure.
  outcome.failures = failures.filter(({ path }) => !path || !used.has(path));
  if (isNew && pages.length > 0) outcome.started = settingsFile;
  if (dryRun || pages.length === 0) return outcome;

  if (isNew) createFile(root, settingsFile, firstSettings(campaign, pages));
  for (const [file, bytes] of attachments) createFile(root, file, bytes);
  for (const { file, text } of outcome.files) createFile(root, file, text);
  show?.('Checking');
  const written = new Set(outcome.files.map(({ file }) => file));
  outcome.problems = (await checkCampaign(readCampaign(root))).filter(({ file }) => written.has(file));
  return outcome;
}
