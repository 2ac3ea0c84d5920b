import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stringify } from 'yaml';
import { once } from '../base/lazy.ts';
import { listFiles, tidy } from '../campaign/files.ts';
import { Refusal } from '../base/problems.ts';
import { createFile } from './create-file.ts';
import { editorSchema } from './editor-schema.ts';
import { samples, type Sample } from './samples.ts';
import { writeShortcuts } from './shortcuts.ts';

const packageFolder = fileURLToPath(new URL('../../', import.meta.url));
const schemaFile = 'campaign.schema.json';

/** What git should leave out: the site, pictures' cache, and a copy of the program. */
export const ignored = ['/dist/', '/site.zip', '.questcrier*/', 'node_modules/'];

export function hasCampaign(root: string): boolean {
  const content = join(root, 'content');
  return existsSync(content) && readdirSync(content).some((name) => /^campaign\.ya?ml$/i.test(name));
}

/** The files that a new campaign gets, by their paths in it. */
function firstFiles(sample: Sample | undefined): Map<string, string | Uint8Array> {
  const folders = sample
    ? { content: `${samples[sample]}/content`, components: `${samples[sample]}/components` }
    : { content: 'src/authoring/starter' };
  return new Map(
    Object.entries(folders).flatMap(([to, from]) =>
      listFiles(packageFolder, from).files.map((file) => [
        to + file.slice(from.length).replace(/\.mdx$/, '.md'),
        readFileSync(join(packageFolder, file)),
      ]),
    ),
  );
}

const starter = once(() => firstFiles(undefined));

/** Whether a page is one that a new campaign starts with, and is still as it came. */
export function isExample({ file, text }: { file: string; text: string }): boolean {
  return starter().has(file) && tidy(String(starter().get(file))) === text;
}

interface Beginning {
  sample?: Sample;
  title?: string;
  /** The examples are in English, so a campaign in another language starts with none. */
  lang?: string;
}

/** Starts a campaign in `root`. Returns the files that were there already, and so were left as they are. */
export function init(root: string, { sample, title, lang = 'en' }: Beginning = {}): string[] {
  const content = firstFiles(sample);
  const settings = String(content.get('content/campaign.yaml')).replace(/^title: .*\n/m, (line) =>
    title ? stringify({ title }, { lineWidth: 0 }) : line,
  );
  content.set('content/campaign.yaml', `# yaml-language-server: $schema=../${schemaFile}\n${settings}`);
  const extras = new Map([
    ['.gitignore', `${ignored.join('\n')}\n`],
    [schemaFile, `${JSON.stringify(editorSchema(), null, 2)}\n`],
  ]);

  // The starter's pages could clash with others by id or title, whatever their files are called.
  const present = existsSync(root) ? listFiles(root, 'content').files : [];
  const [inTheWay] = present;
  if ((inTheWay || lang !== 'en') && title && !hasCampaign(root)) {
    // Any pages that have no settings yet become the campaign.
    content.clear();
    content.set(
      'content/campaign.yaml',
      stringify({ title, lang: lang === 'en' ? undefined : lang }, { lineWidth: 0 }),
    );
  } else if (inTheWay) {
    const orElse = present.includes('content/campaign.yaml')
      ? ''
      : ', or keep these pages by adding content/campaign.yaml with a line such as "title: Our Gazette"';
    throw new Refusal(
      `${join(root, inTheWay)} is there already, so nothing was written.\n  Name a new folder${orElse}.`,
    );
  }
  const files = new Map([...content, ...extras]);
  const kept = [...files.keys()].filter((file) => lstatSync(join(root, file), { throwIfNoEntry: false }));
  for (const [file, text] of files) {
    if (!kept.includes(file)) createFile(root, file, text);
  }
  writeShortcuts(root);
  return kept;
}
