import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { partHeader, type Engine } from '../../src/search/engine.ts';
import { makeGazette } from './fixture.ts';
import { indexOf } from './support.ts';

test('the same content gives the same files', async () => {
  const [first, second] = await Promise.all([indexOf(makeGazette()), indexOf(makeGazette())]);
  expect(second).toEqual(first);
});

test('no withheld word is in any file, packed or not', async () => {
  const files = await indexOf(makeGazette());
  const { volumes }: Engine = JSON.parse(String(files.get('engine.json')));
  const inEngine = volumes.flatMap((volume) => Object.values(volume.files));
  const all = [...files.values(), ...inEngine.map((file) => Buffer.from(file, 'base64'))]
    .map((bytes) =>
      (bytes.includes(partHeader) ? gunzipSync(bytes.subarray(partHeader.length)) : bytes)
        .toString()
        .toLowerCase(),
    )
    .join();
  expect(all).toContain('hawser');
  for (const word of ['quillon', 'arsonist', 'basilisk', 'unready']) expect(all).not.toContain(word);
});

test('free Neocities takes every file, by its ending and by its first bytes', async () => {
  const files = await indexOf(makeGazette());
  const names = [...files.keys()];
  expect([...files.values()].map(([first]) => first)).not.toContain(0x1f);
  expect(new Set(names.map((name) => name.split('.').at(-1)))).toEqual(new Set(['json', 'bin']));
});

test("a page's text gets a new name when it changes by a comma, since browsers keep it for good", async () => {
  const namesWith = async (text: string) =>
    [...(await indexOf(makeGazette({ 'lore/odo.mdx': `---\ntitle: Odo\n---\n${text}` }))).keys()].filter(
      (name) => name.startsWith('text/'),
    );
  const [before, after] = await Promise.all([namesWith('Tall and thin.'), namesWith('Tall, and thin.')]);
  expect(after.filter((name) => !before.includes(name))).not.toEqual([]);
});
