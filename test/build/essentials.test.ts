import { expect, test } from 'vitest';
import { essentialLimit, essentials } from '../../src/build/offline/essentials.ts';
import { loadEdition } from '../../src/edition/index.ts';
import { makeCampaign, page } from '../support/campaign.ts';

async function chosenFrom(sizes: Record<string, number>) {
  const edition = await loadEdition(
    makeCampaign({
      'rules/a.md': page({ title: 'A' }),
      'rules/b.md': page({ title: 'B' }),
      'lore/c.md': page({ title: 'C' }),
    }),
  );
  const files: Record<string, string> = {
    '/rules/a/':
      '<img src="../../media/a%20b.png" srcset="../../media/s.webp 400w, ../../media/l.webp 800w">',
    '/rules/b/': '',
    '/pagefind/guide.json': JSON.stringify({ listings: [{ address: '/rules/b/', id: 'b' }] }),
  };
  return [...essentials((address) => files[address]!, new Map(Object.entries(sizes)), edition)];
}

test('rules come with their pictures, and lore waits to be asked for', async () => {
  const pictures = { '/media/a b.png': 1, '/media/s.webp': 1, '/media/l.webp': 1 };
  const chosen = await chosenFrom({ '/lore/c/': 1, '/media/other.png': 1, ...pictures, '/rules/a/': 1 });
  expect(chosen).toEqual(['/rules/a/', ...Object.keys(pictures)]);
});

test('what would pass the limit is left out', async () => {
  const half = essentialLimit / 2;
  expect(await chosenFrom({ '/_astro/a.js': half, '/rules/a/': half + 1, '/rules/b/': half })).toEqual([
    '/_astro/a.js',
    '/rules/b/',
  ]);
});

test('a rule comes with the text that search quotes from it', async () => {
  const chosen = await chosenFrom({
    '/rules/b/': 1,
    '/pagefind/text/b.json': 1,
    '/rules/': essentialLimit - 1,
  });
  expect(chosen).toEqual(['/rules/b/', '/pagefind/text/b.json']);
});

test('an index that does not fit whole is left out whole', async () => {
  expect(
    await chosenFrom({ '/pagefind/guide.json': 1, '/pagefind/index/a': essentialLimit, '/rules/b/': 1 }),
  ).toEqual(['/rules/b/']);
});
