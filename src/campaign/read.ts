import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { kindOfFolder, kinds, pageKinds } from '../base/kinds.ts';
import { readComponents } from './components.ts';
import { configSchema, type Config } from './config.ts';
import { signsInFields, withoutPublicTags } from './field-signs.ts';
import { listFiles, readTextFile, stampOf, startOf, tidy } from './files.ts';
import { unknownKind } from './lore-kinds.ts';
import { pageExtension, readPage } from './page-file.ts';
import type { Campaign, SourcePage } from './page.ts';
import { Refusal, problem, type Problem } from '../base/problems.ts';
import { strayCopy } from './stray-files.ts';
import { addressClashes } from './top-pages.ts';
import { quoteWords } from './typed-yaml.ts';
import { readYaml } from './yaml.ts';

interface FileReading {
  page?: SourcePage;
  config?: Config;
  /** Whether the settings have kinds, which a slip has kept from being read. */
  lacksKinds?: boolean;
  setting?: Campaign['placeOfSetting'];
  problems: Problem[];
}

export const configFile = /^content\/campaign\.ya?ml$/i;
const untitled = configSchema.parse({ title: 'Untitled' });
const titleAlone = z.object({ title: z.string() });

let remembered = new Map<string, { stamp: string; reading: FileReading }>();

/**
 * Reads a campaign folder: its settings and each page's front matter. `edits` stands in for files, saved or not,
 * by their paths from the folder, and null leaves one out. A file that hasn't changed since the last call isn't read again.
 */
export function readCampaign(
  folder: string,
  edits: ReadonlyMap<string, string | null> = new Map(),
): Campaign {
  const root = resolve(folder);
  const listing = existsSync(root) ? listFiles(root, 'content') : { files: [], problems: [] };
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

  const before = remembered;
  remembered = new Map();
  const read = (file: string): FileReading => {
    const edit = edits.get(file);
    if (typeof edit === 'string') return withTags(readFile(file, edit));
    const [key, stamp] = [`${root}/${file}`, stampOf(root, file) + tags];
    const known = before.get(key);
    const reading =
      known?.stamp === stamp ? known.reading : withTags(readFile(file, readTextFile(root, file)));
    remembered.set(key, { stamp, reading });
    return reading;
  };

  const isSource = (file: string): boolean => file === settings || pageExtension.test(file);
  const readings = files.filter(isSource).map(read);
  const others = files.filter((file) => !isSource(file));
  const { pages, clashes } = withoutClashes(readings.flatMap(({ page }) => page ?? []));
  const { config = untitled, setting, lacksKinds } = readings[files.filter(isSource).indexOf(settings)]!;
  return {
    root,
    config,
    placeOfSetting: setting ?? (() => startOf(settings)),
    settingsFile: settings,
    pages,
    components,
    attachments: others,
    problems: [
      ...listing.problems,
      ...readings.flatMap(({ problems }) => problems),
      ...inComponents,
      ...clashes,
      ...pages.flatMap((page) => addressClashes(page, root)),
      ...(lacksKinds ? [] : pages.flatMap((page) => unknownKind(page, config) ?? [])),
      ...pages.flatMap(({ file }) => strayCopy(root, file) ?? []),
      ...others.flatMap((file) => misnamed(file, settings)),
    ],
  };
}

function readFile(file: string, content: string | Problem): FileReading {
  const kind = kindOfFolder(file.split('/')[1]?.toLowerCase() ?? '');
  // An empty page stands in for one that can't be read, so that links to it aren't reported too.
  if (typeof content !== 'string')
    return { page: kind && readPage(kind, file, '').page, problems: [content] };
  const text = tidy(content);
  if (configFile.test(file)) {
    const { yaml: bare, vouched } = withoutPublicTags(text.replace(/\n---\s*$/, '\n'));
    const yaml = { text: quoteWords(bare), place: startOf(file) };
    const { value, problems, placeOf } = readYaml(yaml, configSchema, 'a campaign');
    // A slip in one setting needn't cost the newsletter its name.
    const config = value ?? configSchema.safeParse(readYaml(yaml, titleAlone, '').value).data;
    return {
      config,
      setting: placeOf,
      lacksKinds: !value && /^kinds\s*:/im.test(text),
      problems: [...problems, ...signsInFields(value, { placeOf, vouched })],
    };
  }
  if (kind) return readPage(kind, file, text);
  const fix = `Move it into ${pageKinds.map((each) => `content/${kinds[each].folder}`).join(', ')}, or out of content.`;
  return { problems: [problem(startOf(file), 'This page is outside the folders for pages.', fix)] };
}

function withoutClashes(all: SourcePage[]): { pages: SourcePage[]; clashes: Problem[] } {
  const byId = new Map<string, SourcePage>();
  const clashes: Problem[] = [];
  for (const page of all) {
    const first = byId.get(`${page.kind}/${page.id}`);
    const message = `This page has the same id, "${page.id}", as ${first?.file}.`;
    if (first) clashes.push(problem(startOf(page.file), message, 'Rename one of the two files.'));
    else byId.set(`${page.kind}/${page.id}`, page);
  }
  return { pages: [...byId.values()], clashes };
}

/** A file that was surely meant to be read, and would be passed over in silence. */
function misnamed(file: string, settings: string): Problem[] {
  if (configFile.test(file)) {
    return [
      problem(startOf(file), `The campaign's settings are already in ${settings}.`, 'Keep one of the two.'),
    ];
  }
  if (!/\.(mdx?\.(txt|rtf)|markdown|mxd)$/i.test(file)) return [];
  const fix = 'Save it as plain text, with a name that ends in .mdx or .md.';
  return [problem(startOf(file), "This looks like a page, but its name doesn't end as a page's does.", fix)];
}
