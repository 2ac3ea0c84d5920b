import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { describeError } from '../../src/base/errors.ts';
import { isNewEnough } from '../../src/cli/newer-node.js';
import { makeProgram } from '../../src/cli/program.ts';
import { makeCampaign, page, tempFolder, writeFiles } from '../support/campaign.ts';
import { questcrier } from '../support/cli.ts';

test('--version and --help succeed, and every command takes --root', async () => {
  expect(await questcrier(['--version'])).toMatchObject({ code: 0, stdout: `${manifest.version}\n` });
  expect(await questcrier(['--help'])).toMatchObject({ code: 0, stdout: expect.stringContaining('publish') });
  const { commands } = await makeProgram();
  expect(commands.filter((command) => !command.helpInformation().includes('--root'))).toEqual([]);
});

test.each([
  '',
  'biuld',
  'build --fast',
  'new map',
  'new rule',
  'new lore A --series b',
  'revise a',
  'publish',
  'dev --port 1e9',
])('"%s" is wrong usage', async (line) => {
  const { code, stderr } = await questcrier(line.split(' ').filter(Boolean), { cwd: tempFolder() });
  expect([code, stderr]).toEqual([2, expect.stringMatching(/--help/)]);
});

test.each(['build', 'check', 'dev', 'preview', 'new issue'])(
  '%s outside a campaign says so, and writes nothing',
  async (line) => {
    const cwd = tempFolder();
    const { code, stderr } = await questcrier(line.split(' '), { cwd });
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^There is no /)]);
    expect(readdirSync(cwd)).toEqual([]);
  },
);

test('check fails on a problem, but only warns about a draft', async () => {
  const draft = makeCampaign({ 'lore/a.mdx': page({ title: 'A', draft: true }, '[[Nobody]]') });
  expect(await questcrier(['check', '--root', draft])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(
      /^content\/lore\/a\.mdx:6:1 {2}Warning: [^]*No problems, and 1 warning\.\n$/,
    ),
  });

  const { code, stdout } = await questcrier(['check', '--json'], {
    cwd: makeCampaign({ 'lore/a.mdx': page({ title: 'A', darft: true }) }),
  });
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toEqual([
    {
      file: 'content/lore/a.mdx',
      line: 3,
      column: 1,
      message: '"darft" is not a field of a lore page.',
      fix: 'Did you mean "draft"?',
      warning: false,
    },
  ]);
});

test.each(['campaign.yaml', 'campaign.yml'])('a command run among the pages finds their %s', async (name) => {
  const root = tempFolder();
  writeFiles(join(root, 'content'), { [name]: 'title: A', 'lore/people/a.mdx': page({ title: 'A' }) });
  const { stdout } = await questcrier(['new', 'lore', 'The Mill'], {
    cwd: join(root, 'content/lore/people'),
  });
  expect(stdout).toContain('"npx questcrier publish lore/the-mill"');
  expect(readdirSync(join(root, 'content/lore')).sort()).toEqual(['people', 'the-mill.md']);
});

test('a full disk is told in words', () => {
  const error = Object.assign(new Error('ENOSPC: write'), { code: 'ENOSPC', syscall: 'write' });
  expect(describeError(new Error('Failed to write: No space left (os error 28)'))).toBe(describeError(error));
  expect(describeError(error)).toBe('The disk is full. Make some room and try again.');
});

test('the launcher knows which Node is too old for Astro', () => {
  const versions = ['20.19.2', '22.9.0', '22.23.3', '22.23.4', '22.100.0', '24.0.0', '26.0.0-pre'];
  expect(versions.filter(isNewEnough)).toEqual(versions.slice(3));
});
