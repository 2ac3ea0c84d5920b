import { join, resolve } from 'node:path';
import { withWords } from '../language/browser.ts';
import { translator } from '../language/translator.ts';
import { readComponents } from './components.ts';
import { configSchema } from './config.ts';
import { listFiles, readTextFile, stampOf, startOf, tidy } from './files.ts';
import { stylesheetFile } from './look.ts';
import { unknownKind } from './lore-kinds.ts';
import { withoutClashes } from './id-clashes.ts';
import { vaultBreaksLines } from './obsidian-settings.ts';
import { readPage } from './page-file.ts';
import { pageExtension } from './page-name.ts';
import type { Campaign, SourcePage, Stylesheet } from './page.ts';
import { Refusal, type Problem } from '../base/problems.ts';
import { privateTwins } from './private-page.ts';
import { configFile, readSettings, type Settings } from './settings-file.ts';
import { strayCopy } from './stray-files.ts';
import { addressClashes } from './top-pages.ts';
import {
  boardExtension,
  ignoreSlips,
  ignoring,
  kindOfFile,
  misnamed,
  misplacedLook,
  nearlyPageFolders,
} from './unread-files.ts';

interface FileReading extends Partial<Settings> {
  page?: SourcePage;
  stylesheet?: Stylesheet;
  problems: Problem[];
}

const untitled = configSchema.parse({ title: 'Untitled' });

let remembered = new Map<string, { stamp: string; reading: FileReading }>();

/**
 * Reads a campaign folder: its settings and each page's front matter. `edits` stands in for files, saved or not,
 * by their paths from the folder, and null leaves one out. The edited notes that are `released` are no drafts.
 * A file that hasn't changed since the last call isn't read again.
 */
export function readCampaign(
  folder: string,
  edits: ReadonlyMap<string, string | null> = new Map(),
  released: string[] = [],
): Campaign {
  const root = resolve(folder);
  const listing = listFiles(root, 'content');
  const files = [...new Set([...listing.files, ...edits.keys()])].filter((file) => edits.get(file) !== null);
  const settings = files.find((file) => configFile.test(file));
  if (!settings) {
    const remedy =
      'Run this in your campaign folder, name that with --root, or start one with "npx questcrier init".';
    throw new Refusal(`There is no ${join(folder, 'content', 'campaign.yaml')}.\n${remedy}`);
  }

  const { components, problems: inComponents } = readComponents(root);
  const tags = JSON.stringify([...components]);
  const withTags = (reading: FileReading): FileReading => {
    if (reading.page) reading.page.components = components;
    return reading;
  };

  const isReleased = new Set(released);
  const before = remembered;
  remembered = new Map();
  const read = (file: string, lang = ''): FileReading => {
    const edit = edits.get(file);
    if (typeof edit === 'string') return withTags(readFile(file, edit, isReleased.has(file)));
    const [key, stamp] = [`${root}/${file}`, stampOf(root, file) + tags + lang];
    const known = before.get(key);
    const reading =
      known?.stamp === stamp ? known.reading : withTags(readFile(file, readTextFile(root, file)));
    remembered.set(key, { stamp, reading });
    return reading;
  };

  const { config = untitled, placeOf, lacksKinds, problems } = read(settings);
  const placeOfSetting = placeOf ?? (() => startOf(settings));
  const isIgnored = ignoring(config.ignore);
  const isNoteLike = (file: string): boolean => pageExtension.test(file) || boardExtension.test(file);
  const heeded = files.filter((file) => file !== settings && !isIgnored(file));
  const readings = heeded
    .filter((file) => kindOfFile(file) && pageExtension.test(file) && !boardExtension.test(file))
    .map((file) => withWords(translator(config), () => read(file, config.lang)));
  const found = readings.flatMap(({ page }) => page ?? []);
  const pageFiles = new Set(found.map(({ file }) => file));
  const [styles] = heeded.filter((file) => stylesheetFile.test(file)).map((file) => read(file));
  const others = heeded.filter((file) => !isNoteLike(file) && !stylesheetFile.test(file));
  const { pages, clashes } = withoutClashes(found);
  return {
    root,
    config,
    placeOfSetting,
    settingsFile: settings,
    breaksLines: config.lineBreaks ?? vaultBreaksLines(root),
    stylesheet: styles?.stylesheet,
    pages,
    components,
    unread: files.filter((file) => isNoteLike(file) && !pageFiles.has(file)),
    attachments: others,
    problems: [
      ...listing.problems.filter(({ file }) => !isIgnored(file)),
      ...problems,
      ...ignoreSlips(config.ignore, files, placeOfSetting(['ignore'])),
      ...nearlyPageFolders(
        heeded.filter((file) => pageExtension.test(file) && !kindOfFile(file)),
        config.kinds,
      ),
      ...misplacedLook(root, heeded),
      ...readings.flatMap(({ problems }) => problems),
      ...(styles?.problems ?? []),
      ...inComponents,
      ...clashes,
      ...privateTwins(pages),
      ...pages.flatMap((page) => addressClashes(page, root)),
      ...(lacksKinds ? [] : pages.flatMap((page) => unknownKind(page, config) ?? [])),
      // A copy that is withheld may be the newer one, in which the GM took the page back.
      ...pages.flatMap(({ file, isNote }) => {
        const copy = !isNote && strayCopy(root, file);
        return copy ? { ...copy, grave: true } : [];
      }),
      ...others.flatMap((file) => misnamed(file, settings)),
    ],
  };
}

function readFile(file: string, content: string | Problem, isReleased = false): FileReading {
  const kind = kindOfFile(file);
  // An empty page stands in for one that can't be read, so that links to it aren't reported too.
  if (typeof content !== 'string')
    return { page: kind && readPage(kind, file, '').page, problems: [{ ...content, grave: true }] };
  const text = tidy(content);
  if (stylesheetFile.test(file)) return { stylesheet: { file, text }, problems: [] };
  if (configFile.test(file)) return readSettings(file, text);
  return kind && !/^excalidraw-plugin:/m.test(text.slice(0, 2000))
    ? readPage(kind, file, text, isReleased)
    : { problems: [] };
}
