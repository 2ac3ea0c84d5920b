// The calculators are tried in test/formula/, and the components in test/browser/.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { init } from '../../src/authoring/init.ts';
import { findProblems } from '../../src/cli/check.ts';
import { makeProgram } from '../../src/cli/program.ts';
import { saveReader } from '../../src/publishing/key-file.ts';
import { docx, para } from '../import/support.ts';
import { page, tempFolder, writeFiles } from '../support/campaign.ts';
import { drawing, photograph } from '../support/pictures.ts';
import { at, blocksIn, commandsIn, pages } from './support.ts';

const photo = await photograph().jpeg().toBuffer();
const settings = 'title: The Wayside Crier\nreaders: [Anna, Bo]\nkinds: [{ id: quest, title: Quests }]\n';

/** A new campaign, with the pages and files that the examples name. */
function campaign() {
  const root = tempFolder();
  init(root);
  saveReader(root, 'Anna');
  writeFiles(join(root, 'content'), {
    'campaign.yaml': settings,
    'issues/2.md': page({ title: 'The Thaw' }),
    'issues/16.md': page({ title: 'Later', draft: true }),
    'lore/odo.md': page({ title: 'Odo' }, 'A miller.'),
    'lore/arrabar.md': page({ title: 'Arrabar' }),
    'lore/loot.md': page({ title: 'Loot' }, '## Cargo'),
    'pages/about.md': page({ title: 'About' }),
    'deed.pdf': '%PDF-1.4',
    'seal.svg': drawing(),
    'fonts/runes.woff2': 'wOF2',
    ...Object.fromEntries(['valley', 'rope', 'odo', 'harbour'].map((name) => [`${name}.jpg`, photo])),
  });
  return root;
}

/** Where an example goes, and the whole of that file. */
function fileFor(language: string, text: string) {
  if (language === 'css') return { 'theme.css': text };
  if (language === 'yaml') return { 'campaign.yaml': /^title:/m.test(text) ? text : `title: T\n${text}` };
  if (!text.startsWith('---')) return { 'issues/2.md': page({ title: 'The Thaw' }, text) };
  const folder = /^revises:/m.test(text) ? 'rules' : /^gameDate:/m.test(text) ? 'issues' : 'lore';
  return { [`${folder}/example.md`]: text };
}

const examples = pages
  .filter((file) => !/calculators|components/.test(file))
  .flatMap((file) => blocksIn(file).map((block) => ({ file, ...block })))
  .filter(({ language }) => ['md', 'yaml', 'css'].includes(language));

test.each(examples)('the $language in $file has no problem (%#)', async ({ language, text }) => {
  const root = campaign();
  writeFiles(join(root, 'content'), fileFor(language, text));
  expect(await findProblems(root)).toEqual([]);
});

/** These have tests of their own, as most serve, build or reach another computer. Here only their usage is checked. */
const triedElsewhere =
  /^(calc|desk|dev|build|preview|zip|send|deploy|connect|announce|mirror|email.*--send)\b/;

async function run(args: string[], { isReal }: { isReal: boolean }) {
  const program = await makeProgram();
  if (!isReal) for (const command of program.commands) command.action(() => {});
  await program.parseAsync(args, { from: 'user' });
  expect(process.exitCode, args.join(' ')).toBeFalsy();
}

const withCommands = ['README.md', 'CHANGELOG.md', ...pages]
  .map((file) => ({ file, commands: commandsIn(readFileSync(at(file), 'utf8')) }))
  .filter(({ commands }) => commands.length > 0);

test.each(withCommands)('the commands in $file work, one after another', async ({ file, commands }) => {
  const root = tempFolder();
  if (!/README|writing|importing/.test(file)) init(root);
  const needed: Record<string, Parameters<typeof writeFiles>[1]> = {
    'docs/importing.md': { 'old-issues/Issue 1.txt': 'Rain.', 'Session 9.docx': await docx(para('Snow.')) },
    'docs/obsidian.md': { 'content/lore/Odo.md': 'A miller.' },
    'docs/pages.md': { 'content/campaign.yaml': settings },
    'docs/readers.md': { 'content/campaign.yaml': `${settings}url: https://example.org/\n` },
    'docs/publishing.md': { 'content/issues/2.md': page({ title: 'The Thaw', draft: true }) },
  };
  writeFiles(root, needed[file] ?? {});
  const before = process.cwd();
  process.chdir(root);
  const quiet = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => {
    process.chdir(before);
    quiet.mockRestore();
  });
  for (const args of commands) await run(args, { isReal: !triedElsewhere.test(args.join(' ')) });
});
