import { beforeAll, describe, expect, test } from 'vitest';
import { marker } from '../edition/planted-campaign.ts';
import { nameMarker, plantedReaders, readersWordsIn } from '../edition/planted-readers.ts';
import { makeCampaign, tempFolder, writeFiles } from '../support/campaign.ts';
import { keyFor, openSealed } from '../support/sealed.ts';
import { buildSite, everyFile } from '../support/site.ts';

const allOf = (folder: string) => [...everyFile(folder)].flat().join('\n');
const found = (text: string, pattern: string) =>
  text.match(new RegExp(`.{0,40}(${pattern}).{0,20}`, 'i'))?.[0];

describe.each([
  [201, 'private'],
  [202, 'public'],
])('sealed site %i, which is %s', (seed, standing) => {
  const isPrivate = standing === 'private';
  const { files, shown, readers, theirs } = plantedReaders(
    seed,
    isPrivate ? 'private: yes\nwords: { Search: zqopenword, Front page: zqopenword }\n' : '',
  );
  const title = /^title: (.*)/m.exec(files['campaign.yaml']!)![1]!;
  let site: string;
  let keys: string[];
  beforeAll(async () => {
    const root = makeCampaign(files);
    writeFiles(root, { 'public/zqopen/zqopenfile.txt': 'zqopenpublic' });
    keys = readers.map((reader) => keyFor(root, reader, { email: `${nameMarker}@example.org` }));
    site = await buildSite(root);
  }, 900_000);

  test('has no planted word, name or key in the clear', () => {
    const clear = allOf(site);
    expect(readersWordsIn(clear)).toEqual([]);
    const hidden = [marker, nameMarker, ...keys, ...(isPrivate ? ['zqopen', title] : [])];
    expect(found(clear, hidden.join('|'))).toBeUndefined();
    // Sealed bytes are random, and now and then spell a short word, so these are sought in names and in text.
    const readable = [...everyFile(site)].flat().filter((text) => !text.includes('\uFFFD'));
    if (isPrivate) expect(found(readable.join('\n'), 'tolls|\\bodo\\b')).toBeUndefined();
  });

  test('opens, with each key, that reader’s words and no one else’s', async () => {
    for (const [index, reader] of readers.entries()) {
      const opened = (await openSealed(site, keys[index]!))!;
      const folder = tempFolder();
      const named = [...opened.files].map(([name, bytes]) => [
        name.replace(/(^|\/)$/, '$1index.html'),
        bytes,
      ]);
      writeFiles(folder, Object.fromEntries(named));
      const text = allOf(folder);
      expect([opened.reader, readersWordsIn(text)]).toEqual([reader, theirs.get(reader)]);
      expect(found(text, [marker, nameMarker, ...keys].join('|'))).toBeUndefined();
      if (isPrivate) expect([...shown, 'zqopenpublic'].filter((word) => !text.includes(word))).toEqual([]);
      else expect([...opened.files.keys()].filter((name) => /^(_astro|zqopen)/.test(name))).toEqual([]);
    }
  });
});
