import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import { editorSchema } from '../../src/authoring/editor-schema.ts';
import { init } from '../../src/authoring/init.ts';
import { readCampaign } from '../../src/campaign/read.ts';
import { checkCampaign } from '../../src/edition/index.ts';
import { makeCampaign, tempFolder, writeFiles } from '../support/campaign.ts';
import { questcrier } from '../support/cli.ts';
import { everyFile } from '../support/site.ts';

const editor = z.fromJSONSchema(editorSchema());

test.each([undefined, 'dragonquest', 'starship'] as const)(
  'a new campaign has no problems, for Questcrier or an editor (sample: %s)',
  async (sample) => {
    const root = join(tempFolder(), 'new', 'campaign');
    init(root, { sample });
    const campaign = readCampaign(root);
    expect(await checkCampaign(campaign)).toEqual([]);
    expect(campaign.pages.some(({ id }) => id === 'falling')).toBe(sample === 'dragonquest');

    const settings = readFileSync(join(root, 'content/campaign.yaml'), 'utf8');
    const schemaFile = join(root, 'content', /^# yaml-language-server: \$schema=(.+)/.exec(settings)![1]);
    expect(JSON.parse(readFileSync(schemaFile, 'utf8')).properties.url.description).toContain('published');
    expect(editor.safeParse(parse(settings)).error).toBeUndefined();
    expect(readFileSync(join(root, '.gitignore'), 'utf8')).toContain('/dist/');
  },
);

test('what the folder already holds stays as it is', () => {
  const root = tempFolder();
  writeFiles(root, { '.gitignore': 'mine', 'package.json': '{}' });
  expect(init(root)).toEqual(['.gitignore']);
  expect(everyFile(root).get('.gitignore')).toBe('mine');
});

test('a component of the same name as the sample’s is kept', () => {
  const root = tempFolder();
  writeFiles(root, { 'components/Gauge.tsx': 'mine' });
  expect(init(root, { sample: 'starship' })).toEqual(['components/Gauge.tsx']);
  expect(everyFile(root).get('components/Gauge.tsx')).toBe('mine');
});

test.each([
  ['--sample', '.', 'The DragonQuest Crier'],
  ['--sample north', 'north', 'The DragonQuest Crier'],
  ['--sample dragonquest', 'dragonquest', 'The DragonQuest Crier'],
  ['--sample=starship', '.', 'Carrier Wave'],
  ['--sample starship north', 'north', 'Carrier Wave'],
])('init %s starts in %s', async (words, folder, title) => {
  const cwd = tempFolder();
  expect(await questcrier(['init', ...words.split(' ')], { cwd })).toMatchObject({ code: 0 });
  expect(readCampaign(join(cwd, folder)).config.title).toBe(title);
});

test('a misspelt sample is refused, with the choices', async () => {
  const cwd = tempFolder();
  const { code, stderr } = await questcrier(['init', '--sample=starshp'], { cwd });
  expect([code, everyFile(cwd).size]).toEqual([2, 0]);
  expect(stderr).toContain('dragonquest or starship');
});

test('a folder that has content is refused untouched', () => {
  const root = makeCampaign();
  const before = everyFile(root);
  expect(() => init(root, { sample: 'dragonquest' })).toThrow('is there already');
  expect(everyFile(root)).toEqual(before);
});

test.each([
  'title: 1984\ntracker: true\ndescription:',
  'title: A\ntracker: yes\nseries: Main\nmirrors: [https://example.org/]',
  'title: A\nseries: [Main, { title: 2, departments: Rumors }]\nglossary: { PC: [a, b], D: 10 }',
  'title: A\ncoins: [{ name: Penny, symbol: P, per: 100 }]',
  'title: A\ncalendar: { months: { Frost: 30, Thaw: { days: 28, leapEvery: 4 } } }',
  'title: A\ncalendar: { months: [Frost: 30, { name: Thaw, days: 28 }] }',
])('an editor accepts what Questcrier does: %s', (yaml) => {
  expect(readCampaign(makeCampaign({ 'campaign.yaml': yaml })).problems).toEqual([]);
  expect(editor.safeParse(parse(yaml)).error).toBeUndefined();
});

test.each(['lang: en', 'title: A\nglosary: {}', 'title: A\nseries: [{ title: B, editer: C }]'])(
  'an editor flags %s',
  (yaml) => {
    expect(editor.safeParse(parse(yaml)).success).toBe(false);
  },
);
