import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readKeys } from '../../src/build/seal/keys.ts';
import { checkFolder } from '../../src/edition/index.ts';
import { changeReader } from '../../src/publishing/change-reader.ts';
import { saveReader } from '../../src/publishing/key-file.ts';
import { makeCampaign } from '../support/campaign.ts';

const odo = [
  '---',
  'title: Odo',
  'facts:',
  '  Debt: "<Secret for=\\"Anna\\">9</Secret>"',
  '---',
  'Anna met him. <Secret for=“anna and Bo”>a</Secret> <Secret until="9" for=Anna>b</Secret> <Secret for="Bo">c</Secret>',
  '',
  '> [!letter|for ANNA] For Anna',
  '> d',
].join('\r\n');

function campaign() {
  const root = makeCampaign({
    'campaign.yaml': 'title: Gazette\nreaders: [Anna, Bo] # At the table\n',
    'lore/odo.md': odo,
    'lore/hers.md': '---\ntitle: Hers\nfor: Anna\n---\nText.',
    'lore/both.md': '---\ntitle: Both\nfor: [Anna, Bo]\ndraft: yes\n---\nText.',
  });
  const keys = ['Anna', 'Bo', 'Cy'].map((name) => saveReader(root, name, { email: `${name}@example.org` }));
  return { root, keys, read: (name: string) => readFileSync(join(root, 'content', name), 'utf8') };
}

test('a renamed reader keeps their link and all that is theirs', async () => {
  const { root, keys, read } = campaign();
  await changeReader(root, { from: 'anna', to: 'Ann O’Dell' });
  expect(read('lore/odo.md')).toBe(
    odo
      .replace('\\"Anna', '\\"Ann O’Dell')
      .replace('anna and', 'Ann O’Dell,')
      .replace('=Anna', '="Ann O’Dell"')
      .replace('ANNA', 'Ann O’Dell'),
  );
  expect(read('lore/hers.md')).toContain('for: Ann O’Dell\n');
  expect(read('campaign.yaml')).toContain('readers: [Ann O’Dell, Bo] # At the table');
  expect(readKeys(root).readers[0]).toEqual({ ...keys[0], name: 'Ann O’Dell' });
  expect(await checkFolder(root)).toEqual([]);
});

test('what was for a removed reader alone becomes secret, and their key goes', async () => {
  const { root, read } = campaign();
  await changeReader(root, { from: 'Anna' });
  expect(read('lore/odo.md')).toContain('<Secret for=“Bo”>a</Secret> <Secret until="9">b</Secret>');
  expect(read('lore/odo.md')).toContain('> [!secret] For Anna');
  expect(read('lore/hers.md')).toBe('---\ntitle: Hers\nsecret: yes\n---\nText.');
  expect(read('lore/both.md')).toContain('for: [Bo]');
  expect(readKeys(root).readers.map(({ name }) => name)).toEqual(['Bo', 'Cy']);
  await changeReader(root, { from: 'Bo' });
  expect(await checkFolder(root)).toEqual([]);
});

test('a new reader never gets the link of an earlier one of that name', async () => {
  const { root, read } = campaign();
  await changeReader(root, { to: ' Cy ' });
  expect(read('campaign.yaml')).toContain('[Anna, Bo, Cy]');
  expect(readKeys(root).readers.map(({ name }) => name)).toEqual(['Anna', 'Bo']);
});

test.each(['bo', 'Cy and Di', '', '<b>'])('%j is refused as a new name, and nothing changes', async (to) => {
  const { root, read } = campaign();
  await expect(changeReader(root, { from: 'Anna', to })).rejects.toThrow(/already a reader|Give one name/);
  expect(read('lore/odo.md')).toBe(odo);
});
