import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { filesIn } from '../../src/base/folders.ts';
import { readPublic } from '../../src/build/public.ts';
import { derive, unseal } from '../../src/build/seal/cipher.ts';
import { contentKey, seal } from '../../src/build/seal/encrypt.ts';
import { pieceName } from '../../src/build/seal/format.ts';
import { listReaders, type ReaderStanding } from '../../src/publishing/invite.ts';
import { mirror } from '../../src/publishing/mirror/index.ts';
import { page, tempFolder, writeFiles } from '../support/campaign.ts';
import { questcrier } from '../support/cli.ts';
import { keyFor, openSealed } from '../support/sealed.ts';
import { buildSite, serve } from '../support/site.ts';
import { recording, sealedCampaign, settings } from './sealed-campaign.ts';

const read = (folder: string, name: string) => readFileSync(join(folder, name));
const catalogueOf = (folder: string) => read(folder, 'catalog.json').toString();

test('sealed bytes open with their own key alone, and not once any of them has changed', async () => {
  const [secret, content] = ['ab'.repeat(32), Buffer.from('The lamp is out.')];
  const key = await derive(contentKey(secret, content));
  const sealed = seal(key, content);
  expect(Buffer.from((await unseal(key, sealed))!)).toEqual(content);
  for (const [index, byte] of sealed.entries())
    expect(await unseal(key, sealed.with(index, byte ^ 1))).toBeUndefined();
  for (const length of [0, 5, sealed.length - 1])
    expect(await unseal(key, sealed.slice(0, length))).toBeUndefined();
  expect(await unseal(await derive(contentKey(secret, Buffer.from('Other'))), sealed)).toBeUndefined();
  expect(await unseal(await derive(contentKey('cd'.repeat(32), content)), sealed)).toBeUndefined();
});

describe('a private site', () => {
  const sites = { first: '', again: '', edited: '', renewed: '' };
  const keys = { anna: '', bo: '', annaAgain: '' };
  let standing: ReaderStanding[];
  beforeAll(async () => {
    const root = sealedCampaign();
    const build = () => buildSite(root, join(tempFolder(), 'site'));
    const writeOdo = (text: string) =>
      writeFiles(root, { 'content/lore/odo.mdx': page({ title: 'Odo' }, text) });
    [keys.anna, keys.bo] = [keyFor(root, 'Anna'), keyFor(root, 'Bo')];
    sites.first = await build();
    rmSync(join(root, '.questcrier'), { recursive: true, force: true });
    sites.again = await build();
    writeOdo('He keeps the bell.');
    sites.edited = await build();
    keys.annaAgain = keyFor(root, 'Anna', { renew: true });
    writeOdo('He has drowned.');
    writeFiles(root, settings('readers: [Anna]\nprivate: yes'));
    rmSync(join(root, 'content/issues/1.mdx'));
    sites.renewed = await build();
    writeFiles(root, settings('readers: [Anna, Bo]\nprivate: yes'));
    standing = listReaders(root).readers;
  }, 900_000);

  test('is a door, a worker, the host’s settings and files with meaningless names', async () => {
    expect(filesIn(sites.first).filter((name) => !/^_sealed\/[\da-f]{24}\.bin$/.test(name))).toEqual(
      '.nojekyll 404.html CNAME _sealed/index.html _sealed/lists.json catalog.json index.html not_found.html sw.js'.split(
        ' ',
      ),
    );
    const { files } = (await openSealed(sites.first, keys.bo))!;
    expect(files.get('shanty.wav')!.equals(recording())).toBe(true);
    expect(['rss.xml', 'sitemap.xml', 'lore/cove/'].filter((name) => files.has(name))).toEqual([]);
    expect(files.get('issues/1/')!.toString()).not.toContain('rss.xml');
  });

  test('has one copy of what readers share, and none that no one can open', async () => {
    const [anna, bo] = await Promise.all([keys.anna, keys.bo].map((key) => openSealed(sites.first, key)));
    const all = new Set([...anna!.keys, ...bo!.keys]);
    expect(filesIn(sites.first).filter((name) => name.endsWith('.bin'))).toHaveLength(all.size);
    expect(anna!.files.get('rules/fording/')).toEqual(bo!.files.get('rules/fording/'));
    expect(all.size).toBeLessThan(anna!.keys.length * 1.5);
  });

  test('builds to the same bytes, and a small edit changes few files', () => {
    expect(catalogueOf(sites.again)).toBe(catalogueOf(sites.first));
    const before = catalogueOf(sites.first);
    const { files } = JSON.parse(catalogueOf(sites.edited));
    const changed = files.filter(({ sha256 }) => !before.includes(sha256));
    // The page, its search text and its list's entry, and for each reader the index and the lists of files.
    expect(changed.length).toBeLessThanOrEqual(4 + 2 * 8);
  });

  test('never seals two texts with one key and nonce', async () => {
    const sealedUnder = new Map<string, string>();
    const note = (key: string, sealed: string) => {
      const pair = key + sealed.slice(0, 24);
      expect(sealedUnder.get(pair) ?? sealed).toBe(sealed);
      sealedUnder.set(pair, sealed);
    };
    for (const folder of Object.values(sites)) {
      const { lists } = JSON.parse(read(folder, '_sealed/lists.json').toString());
      for (const key of Object.values(keys)) {
        const opened = await openSealed(folder, key);
        if (!opened) continue;
        note(key, lists[(await derive(key)).name]);
        for (const own of opened.keys) note(own, read(folder, pieceName(await derive(own))).toString('hex'));
      }
    }
    expect([...sealedUnder.keys()].filter((pair) => pair.startsWith(keys.anna))).toHaveLength(2);
  });

  test('gives a renewed link and a removed reader no key to anything new', async () => {
    const former = [keys.anna, keys.bo];
    for (const key of [...former]) {
      expect(await openSealed(sites.renewed, key)).toBeUndefined();
      former.push(...(await openSealed(sites.edited, key))!.keys);
    }
    const fresh = filesIn(sites.renewed).filter((name) => !existsSync(join(sites.edited, name)));
    for (const name of fresh)
      for (const key of former)
        expect(await unseal(await derive(key), read(sites.renewed, name))).toBeUndefined();
    const { files } = (await openSealed(sites.renewed, keys.annaAgain))!;
    expect(files.get('lore/odo/')!.toString()).toContain('He has drowned');
  });

  test('stays shut to a removed reader whose name is put back', () => {
    expect(standing).toMatchObject([{ isInvited: true }, { name: 'Bo', isInvited: false }]);
  });

  test('is mirrored without a key, and the copy opens with one', async () => {
    const copy = join(tempFolder(), 'copy');
    for (const folder of [sites.first, sites.edited]) {
      const site = await serve(folder);
      onTestFinished(site.close);
      await mirror(site.url, copy);
    }
    expect((await openSealed(copy, keys.anna))!.files.get('lore/odo/')!.toString()).toContain('the bell');
  });
});

test.each(['readers: [Anna]', 'private: yes', 'readers: [Anna]\nprivate: yes'])(
  'with "%s" and no key file, nothing is built and the remedy is given',
  async (more) => {
    const root = sealedCampaign(more.replace('[Anna]', '[Anna, Bo]'));
    if (!more.includes('readers'))
      for (const file of ['issues/1.mdx', 'lore/cove.mdx']) rmSync(join(root, 'content', file));
    const { code, stderr } = await questcrier(['build', '--root', root]);
    expect([code, existsSync(join(root, 'dist')), existsSync(join(root, 'keys.json'))]).toEqual([
      1,
      false,
      false,
    ]);
    expect(stderr).toContain('npx questcrier invite Anna');
  },
);

test('a copy of the key file is never published', async () => {
  const root = sealedCampaign();
  keyFor(root, 'Anna');
  writeFiles(root, { 'public/a.json': read(root, 'keys.json'), 'public/b.txt': read(root, 'keys.json') });
  expect((await readPublic(root)).problems.map(({ file }) => file)).toEqual([
    'public/a.json',
    'public/b.txt',
  ]);
});
