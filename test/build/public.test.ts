import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesIn } from '../../src/base/folders.ts';
import { copyPublic, readPublic } from '../../src/build/public.ts';
import { makeCampaign, page, tempFolder, writeFiles } from '../support/campaign.ts';
import { everyFile, sampleSite } from '../support/site.ts';

function campaignWith(files: Record<string, string>) {
  const root = makeCampaign({ 'lore/plot.mdx': page({ title: 'Plot', secret: true }), 'map.png': 'a map' });
  writeFiles(join(root, 'public'), files);
  return root;
}

test('files are copied as they are, and of hidden ones only those that hosts read', async () => {
  const stray = [
    '.DS_Store',
    '.env',
    'a.txt~',
    'a.txt.bak',
    'app/.git/config',
    'site.git/HEAD',
    '.well-known/.a.swp',
  ];
  const files = {
    CNAME: 'example.org',
    '.htaccess': 'a',
    '.well-known/a.txt': 'a',
    'old/index.html': '<a href="/a">',
  };
  const site = tempFolder();
  await copyPublic(
    (await readPublic(campaignWith({ ...files, ...Object.fromEntries(stray.map((name) => [name, 'a'])) })))
      .files,
    site,
  );
  expect(Object.fromEntries(everyFile(site))).toEqual({ ...files, '.nojekyll': '' });
});

test('a link may only lead to a file of the campaign that is not its source', async () => {
  const root = campaignWith({ a: '' });
  const outside = tempFolder();
  writeFiles(outside, { diary: 'private' });
  const links = {
    diary: join(outside, 'diary'),
    folder: outside,
    gone: 'nowhere',
    loop: '.',
    map: '../content/map.png',
    plot: '../content/lore/plot.mdx',
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, 'public', name));

  const { files, problems } = await readPublic(root);
  expect([...files.keys()]).toEqual(['a', 'map']);
  expect(problems.map(({ file, message }) => `${file}: ${message}`)).toEqual([
    'public/diary: This link leads out of the campaign folder.',
    'public/folder: This link leads out of the campaign folder.',
    'public/gone: This link leads nowhere.',
    'public/loop: This link does not lead to a file.',
    "public/plot: This link would publish the campaign's source, secrets and all.",
  ]);
});

test.each(['campaign.yaml', 'campaign.yml'])('nor to the settings in %s', async (name) => {
  const root = tempFolder();
  writeFiles(root, { [`content/${name}`]: 'title: A # A note to myself', 'public/a': '' });
  symlinkSync(`../content/${name}`, join(root, 'public/settings'));
  expect((await readPublic(root)).problems).toMatchObject([{ file: 'public/settings' }]);
});

test('nor may the folder itself lead out', async () => {
  const [root, outside] = [makeCampaign(), tempFolder()];
  writeFiles(outside, { diary: 'private' });
  symlinkSync(outside, join(root, 'public'), 'junction');
  expect(await readPublic(root)).toMatchObject({ files: new Map(), problems: [{ file: 'public/diary' }] });
});

test("the site's own addresses are refused without a build, and others among them are not", async () => {
  const free = [
    'CNAME',
    'archive/1996/index.html',
    'icon-192.png',
    'icon-512.png',
    'lore/map.png',
    'media/song.mp3',
  ];
  const built = filesIn(await sampleSite()).filter(
    (name) => !/^(media\/|icon-|robots|not_found|\.nojekyll)/.test(name),
  );
  const root = campaignWith(Object.fromEntries([...built, ...free].map((name) => [name, ''])));
  expect([...(await readPublic(root)).files.keys()]).toEqual(free);

  const names = ['404.html/a', 'Index.html', 'lore', 'rss.xml', 'rules/fire'];
  const { problems } = await readPublic(campaignWith(Object.fromEntries(names.map((name) => [name, '']))));
  expect(problems.map(({ file }) => file)).toEqual(names.map((name) => `public/${name}`));
});

test('a file of the site is never replaced', async () => {
  const site = tempFolder();
  writeFiles(site, { 'a.txt': 'built' });
  const { files } = await readPublic(campaignWith({ 'a.txt': 'mine' }));
  await expect(copyPublic(files, site)).rejects.toThrow('Nothing');
  expect(everyFile(site).get('a.txt')).toBe('built');
});

test('Neocities gets the 404 page under its own name, unless the GM has made one', async () => {
  const [site, own] = [tempFolder(), tempFolder()];
  for (const folder of [site, own]) writeFiles(folder, { '404.html': 'Lost' });
  await copyPublic(new Map(), site);
  await copyPublic((await readPublic(campaignWith({ 'not_found.html': 'Mine' }))).files, own);
  expect([site, own].map((folder) => everyFile(folder).get('not_found.html'))).toEqual(['Lost', 'Mine']);
});
