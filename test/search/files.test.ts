import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { makeGazette } from './fixture.ts';
import { indexOf } from './support.ts';

test('the same content gives the same files', async () => {
  const [first, second] = await Promise.all([indexOf(makeGazette()), indexOf(makeGazette())]);
  expect(second).toEqual(first);
});

test('no withheld word is in any file, packed or not', async () => {
  const files = [...(await indexOf(makeGazette())).values()];
  const all = files
    .map((bytes) => (bytes[0] === 0x1f ? gunzipSync(bytes) : bytes).toString().toLowerCase())
    .join();
  expect(all).toContain('hawser');
  for (const word of ['quillon', 'arsonist', 'basilisk', 'unready']) expect(all).not.toContain(word);
});

test("only Pagefind's runtime and index are shipped", async () => {
  const names = [...(await indexOf(makeGazette())).keys()];
  expect(names.filter((name) => !/\.(json|pf_index)$/.test(name)).sort()).toEqual([
    'pagefind.js',
    'wasm.unknown.pagefind',
  ]);
});

test("a page's text gets a new name when it changes by a comma, since browsers keep it for good", async () => {
  const namesWith = async (text: string) =>
    [...(await indexOf(makeGazette({ 'lore/odo.mdx': `---\ntitle: Odo\n---\n${text}` }))).keys()].filter(
      (name) => name.startsWith('text/'),
    );
  const [before, after] = await Promise.all([namesWith('Tall and thin.'), namesWith('Tall, and thin.')]);
  expect(after.filter((name) => !before.includes(name))).not.toEqual([]);
});
