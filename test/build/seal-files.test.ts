import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { derive } from '../../src/build/seal/cipher.ts';
import { inMemory } from '../../src/build/seal/contents.ts';
import { openPiece, pieceName } from '../../src/build/seal/format.ts';
import { bytesPerThread, sealFiles } from '../../src/build/seal/seal-files.ts';
import { tempFolder } from '../support/campaign.ts';

const secret = 'ab'.repeat(32);
const small = [inMemory('lore/odo/index.html', 'He keeps the lamp.'), inMemory('empty.txt', '')];

function target() {
  const folder = tempFolder();
  mkdirSync(join(folder, '_sealed'));
  return { folder, secret };
}

test('a large site is sealed by threads, to the same files as a small one', async () => {
  const chart = Buffer.alloc(2 * bytesPerThread, 'Soundings');
  const large = { ...inMemory('chart.txt', chart), source: join(tempFolder(), 'chart.txt') };
  writeFileSync(large.source, chart);
  const place = target();
  const [alone, together] = [await sealFiles(target(), small), await sealFiles(place, [...small, large])];
  expect(small.map(together.entryOf)).toEqual(small.map(alone.entryOf));
  expect(together.written).toEqual(expect.arrayContaining(alone.written));

  const [, type, , keys] = together.entryOf(large);
  const pieces = [];
  for (const key of await Promise.all(keys.map(derive)))
    pieces.push((await openPiece(key, type, readFileSync(join(place.folder, pieceName(key)))))!);
  expect(Buffer.concat(pieces).equals(chart)).toBe(true);
});

test('a failure in a thread stops the sealing', async () => {
  const gone = { ...small[0]!, size: 2 * bytesPerThread, source: join(tempFolder(), 'gone') };
  await expect(sealFiles(target(), [gone])).rejects.toThrow('ENOENT');
});
