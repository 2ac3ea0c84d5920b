import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeCatalogue } from '../../src/build/catalogue.ts';
import { checkContents, checkPlace } from '../../src/build/out-folder.ts';
import { makeCampaign, tempFolder, writeFiles } from '../support/campaign.ts';

async function oldBuild() {
  const folder = tempFolder();
  writeFiles(folder, { 'index.html': '', 'lore/odo/index.html': '' });
  await writeCatalogue(folder, { title: 'The Test Gazette' });
  return folder;
}

test.each(['.', '..', 'content', 'content/site', 'public', 'public/site'])(
  'the site may not go in %s',
  (out) => {
    const root = makeCampaign();
    expect(() => checkPlace(join(root, out), root)).toThrow("the campaign's own files are there");
  },
);

test('nor in a link to one of those', () => {
  const root = makeCampaign();
  symlinkSync(join(root, 'content'), join(root, 'dist'), 'junction');
  expect(() => checkPlace(join(root, 'dist', 'site'), root)).toThrow("the campaign's own files are there");
});

test.each(['dist', 'content-site', '..site', '../beside'])('it may go in %s', (out) => {
  const root = makeCampaign();
  expect(() => checkPlace(join(root, out), root)).not.toThrow();
});

test('an empty folder and an old build may be replaced, also after Finder has been there', async () => {
  const folder = await oldBuild();
  writeFiles(folder, { 'lore/.DS_Store': '' });
  expect(() => checkContents(tempFolder())).not.toThrow();
  expect(() => checkContents(folder)).not.toThrow();
});

test.each(['CNAME', 'lore/odo/notes.txt', '.git/HEAD'])(
  'an old build with %s added may not',
  async (name) => {
    const folder = await oldBuild();
    writeFiles(folder, { [name]: 'mine' });
    expect(() => checkContents(folder)).toThrow(`holds what no build made: ${name}.`);
  },
);

test.each(['index.html', 'catalog.json'])("someone else's %s is no old build", (name) => {
  const folder = tempFolder();
  writeFiles(folder, { [name]: '{"files":[]}' });
  expect(() => checkContents(folder)).toThrow(name);
  expect(() => checkContents(join(folder, name))).toThrow('is a file');
});

test('a folder that would be refused at the end is refused at the start', () => {
  const folder = tempFolder();
  writeFiles(folder, { 'notes.txt': 'mine' });
  expect(() => checkPlace(folder, makeCampaign())).toThrow('what no build made: notes.txt');
  expect(() => checkPlace(join(folder, 'notes.txt'), makeCampaign())).toThrow('is a file');
  expect(() => checkPlace(join(folder, 'notes.txt/site'), makeCampaign())).toThrow('not a folder');
});
