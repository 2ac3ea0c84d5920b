import { spawnSync } from 'node:child_process';
import { lstatSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { replaceFolder } from '../../src/build/replace-folder.ts';
import { tempFolder, writeFiles } from '../support/campaign.ts';
import { everyFile } from '../support/site.ts';

const renameSync = await vi.hoisted(async () => vi.spyOn((await import('node:fs')).default, 'renameSync'));

const check = () => {};
const contents = (folder: string) => Object.fromEntries(everyFile(folder));
const filling = (files: Record<string, string>) => async (staging: string) => writeFiles(staging, files);
const failing = async (staging: string) => {
  writeFiles(staging, { half: 'written' });
  throw new Error('No room.');
};

function oldSite() {
  const parent = tempFolder();
  writeFiles(parent, { 'site/old': 'old' });
  return { parent, site: join(parent, 'site') };
}

test('the new folder takes the place of the old, and nothing else is left', async () => {
  const { parent, site } = oldSite();
  await replaceFolder(site, { check, fill: filling({ new: 'new' }) });
  expect(contents(parent)).toEqual({ 'site/new': 'new' });
});

test('a new folder that is held open for a moment takes its place when it is let go', async () => {
  const { parent, site } = oldSite();
  const inUse = () => {
    throw Object.assign(new Error('In use.'), { code: 'EPERM' });
  };
  await replaceFolder(site, {
    check,
    async fill(staging) {
      writeFiles(staging, { new: 'new' });
      renameSync.mockImplementationOnce(inUse).mockImplementationOnce(inUse);
    },
  });
  expect(renameSync.mock.results.filter(({ type }) => type === 'throw')).toHaveLength(2);
  expect(contents(parent)).toEqual({ 'site/new': 'new' });
});

test('a failure midway leaves the old folder', async () => {
  const { parent, site } = oldSite();
  await expect(replaceFolder(site, { check, fill: failing })).rejects.toThrow('No room.');
  expect(contents(parent)).toEqual({ 'site/old': 'old' });
});

test('a file that arrives while the new folder is filled is still protected', async () => {
  const { parent, site } = oldSite();
  const replacing = replaceFolder(site, {
    check: (folder) => expect(readdirSync(folder), 'not ours').toEqual(['old']),
    fill: async () => writeFiles(site, { notes: 'mine' }),
  });
  await expect(replacing).rejects.toThrow('not ours');
  expect(contents(parent)).toEqual({ 'site/old': 'old', 'site/notes': 'mine' });
});

test('a run that was killed between its two moves is undone by the next', async () => {
  const parent = tempFolder();
  const killed = `.questcrier-${spawnSync(process.execPath, ['--version']).pid}-abcdef`;
  writeFiles(join(parent, killed), { 'next/new': 'new', 'previous-1/site/old': 'old' });
  await expect(replaceFolder(join(parent, 'site'), { check, fill: failing })).rejects.toThrow();
  expect(contents(parent)).toEqual({ 'site/old': 'old' });
});

test('a run that is still going keeps its work', async () => {
  const { parent, site } = oldSite();
  await replaceFolder(site, {
    check,
    async fill(staging) {
      writeFiles(staging, { outer: 'outer' });
      await replaceFolder(site, { check, fill: filling({ inner: 'inner' }) });
    },
  });
  expect(contents(parent)).toEqual({ 'site/outer': 'outer' });
});

test('a refusal does not count if another run swapped the folder meanwhile', async () => {
  const { parent, site } = oldSite();
  const overtaken = vi.fn().mockImplementationOnce(() => {
    renameSync(site, join(tempFolder(), 'aside'));
    writeFiles(site, { other: 'other' });
    throw new Error('Half of one, half of the other.');
  });
  await replaceFolder(site, { check: overtaken, fill: filling({ new: 'new' }) });
  expect(contents(parent)).toEqual({ 'site/new': 'new' });
});

test('a link to the folder stays a link', async () => {
  const { parent, site } = oldSite();
  const link = join(tempFolder(), 'dist');
  symlinkSync(site, link, 'junction');
  await replaceFolder(link, { check, fill: filling({ new: 'new' }) });
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(contents(parent)).toEqual({ 'site/new': 'new' });
});

test.each(['OneDrive - Home/gazette', 'Dropbox/games/gazette', 'Marked/gazette'])(
  'in %s, the new folder is made where it is not synced',
  async (path) => {
    const home = tempFolder();
    vi.stubEnv('XDG_CACHE_HOME', tempFolder());
    writeFiles(home, { 'Marked/.stfolder/a': '', [`${path}/site/old`]: 'old' });
    await replaceFolder(join(home, path, 'site'), {
      check,
      async fill(staging) {
        writeFiles(staging, { new: 'new' });
        expect(contents(join(home, path))).toEqual({ 'site/old': 'old' });
      },
    });
    expect(contents(join(home, path))).toEqual({ 'site/new': 'new' });
  },
);
