import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copyPublic, mayClash, readPublic } from '../../src/delivery/public.ts';
import { makeCampaign, page, tempFolder, writeFiles } from '../support/campaign.ts';
import { everyFile } from '../support/site.ts';

function campaignWith(files: Record<string, string>) {
  const root = makeCampaign({ 'lore/plot.mdx': page({ title: 'Plot', secret: true }), 'map.png': 'a map' });
  writeFiles(join(root, 'public'), files);
  return root;
}

test('files are copied as they are, hidden ones too', () => {
  const files = { CNAME: 'example.org', '.well-known/a.txt': 'a', 'old/index.html': '<a href="/a">' };
  const site = tempFolder();
  copyPublic(readPublic(campaignWith({ ...files, '.DS_Store': '' })).files, site, []);
  expect(Object.fromEntries(everyFile(site))).toEqual(files);
});

test('a link may only lead to a file of the campaign that is not its source', () => {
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

  const { files, problems } = readPublic(root);
  expect([...files.keys()]).toEqual(['a', 'map']);
  expect(problems.map(({ file, message }) => `${file}: ${message}`)).toEqual([
    'public/diary: This link leads out of the campaign folder.',
    'public/folder: This link leads out of the campaign folder.',
    'public/gone: This link leads nowhere.',
    'public/loop: This link does not lead to a file.',
    "public/plot: This link would publish the campaign's source, secrets and all.",
  ]);
});

test('nor may the folder itself lead out', () => {
  const [root, outside] = [makeCampaign(), tempFolder()];
  writeFiles(outside, { diary: 'private' });
  symlinkSync(outside, join(root, 'public'), 'junction');
  expect(readPublic(root)).toMatchObject({ files: new Map(), problems: [{ file: 'public/diary' }] });
});

test('every clash with the site is reported, and was foreseen by its name', () => {
  const names = ['404.html/a', 'catalog.json', 'index.html', 'lore'];
  const site = tempFolder();
  writeFiles(site, { '404.html': '', 'index.html': 'front page', 'lore/index.html': '' });
  const { files } = readPublic(campaignWith(Object.fromEntries(names.map((name) => [name, 'mine']))));

  expect(() => copyPublic(files, site, ['catalog.json'])).toThrow(
    expect.objectContaining({
      problems: names.map((name) => expect.objectContaining({ file: `public/${name}` })),
    }),
  );
  expect(everyFile(site).get('index.html')).toBe('front page');
  expect([...names, 'CNAME', 'robots.txt', 'lore/map.png'].filter(mayClash)).toEqual(names);
});
