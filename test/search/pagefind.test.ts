import { beforeAll, expect, test } from 'vitest';
import type { Engine } from '../../src/search/engine.ts';
import { makeCampaign, page } from '../support/campaign.ts';
import { checkout } from '../support/cli.ts';
import { indexOf, searcherOf } from './support.ts';

let files: Map<string, Buffer>;

const isPart = (name: string) => name.startsWith('index/');
const campaignWith = (title: string, text: string) => makeCampaign({ 'lore/a.md': page({ title }, text) });
const withParts = (change: (bytes: Buffer) => Buffer) =>
  new Map([...files].map(([name, bytes]) => [name, isPart(name) ? change(bytes) : bytes]));

beforeAll(async () => {
  const words = Array.from({ length: 50_000 }, (_, index) => `w${index}`).join(' ');
  files = await indexOf(campaignWith('Long', `${words} anchor`));
});

test('a large index is fetched a part at a time: as a query needs it, and ahead while that is wanted', async () => {
  const read: string[] = [];
  const searcher = await searcherOf(files, (name) => !read.push(name));
  expect((await searcher.search('anchor')).found).toHaveLength(1);
  await searcher.readAhead(async () => false);
  expect(read.filter(isPart)).toHaveLength(1);
  await searcher.readAhead(async () => read.filter(isPart).length === 1);
  expect(read.filter(isPart)).toHaveLength(2);
  await searcher.readAhead(async () => true);
  expect(read.filter(isPart).sort()).toEqual([...files.keys()].filter(isPart).sort());
});

test("before anything is typed, the site's words are fetched and none of its index", async () => {
  const read: string[] = [];
  await (await searcherOf(files, (name) => !read.push(name))).expectTyping();
  expect(read.map((name) => name.split('/')[0])).toEqual(['guide.json', 'engine.json', 'words']);
});

test('the engine file says which part Pagefind will ask for, without running it', async () => {
  const { volumes }: Engine = JSON.parse(String(files.get('engine.json')));
  const parts = Object.values(volumes[0]!.parts);
  const likely = new Set<string>();
  expect(parts[2]!.from).toMatch(/^w\d+$/);
  for (const word of ['anchor', 'w20500', 'w33333', 'w45678', parts[2]!.from!]) {
    const read: string[] = [];
    await (await searcherOf(files, (name) => !read.push(name))).search(word);
    const { name } = parts.findLast(({ from }) => from! <= word)!;
    expect(read.filter(isPart)).toEqual([name]);
    likely.add(name);
  }
  expect(likely.size).toBeGreaterThan(2);
});

test('a part that is missing is an error, which Pagefind alone would pass over', async () => {
  const searcher = await searcherOf(new Map([...files].filter(([name]) => !isPart(name))));
  await expect(searcher.search('w7')).rejects.toThrow(/404/);
  await expect(searcher.search('w7')).rejects.toThrow(/404/);
});

test.each([
  ['cut short', (bytes: Buffer) => bytes.subarray(0, -100)],
  ['damaged', (bytes: Buffer) => Buffer.from(bytes).fill(0, 20, 30)],
  ['empty', () => Buffer.alloc(0)],
])('a part that is %s is an error', async (_, change) => {
  await expect((await searcherOf(withParts(change))).search('w7')).rejects.toThrow();
});

test('a part that fails while reading ahead is tried again by the query that needs it', async () => {
  const flaky = withParts(() => Buffer.alloc(0));
  const searcher = await searcherOf(flaky);
  await searcher.readAhead(async () => true);
  files.forEach((bytes, name) => flaky.set(name, bytes));
  expect((await searcher.search('anchor')).found).toHaveLength(1);
});

test("one build's guide with another's index is an error, not a list of the wrong pages", async () => {
  const other = await indexOf(campaignWith('Other', 'A kite.'));
  const searcher = await searcherOf(new Map(files).set('guide.json', other.get('guide.json')!));
  await expect(searcher.search('anchor')).rejects.toThrow(/different builds/);
});

test('editions that are indexed at once, or in turn, each find only their own words', async () => {
  const words = ['heron', 'walrus', 'badger'];
  const index = (word: string) => indexOf(campaignWith('Beast', word), 1);
  const indexes = [...(await Promise.all(words.slice(0, 2).map(index))), await index(words[2]!)];
  for (const [own, searcher] of (await Promise.all(indexes.map((each) => searcherOf(each)))).entries())
    for (const [at, word] of words.entries())
      expect((await searcher.search(word)).found).toHaveLength(at === own ? 1 : 0);
});

test('an index in several volumes finds what one volume does', async () => {
  const whole = await searcherOf(await indexOf(checkout));
  const volumes = await indexOf(checkout, 1500);
  expect(JSON.parse(String(volumes.get('engine.json'))).volumes.length).toBeGreaterThan(2);
  const divided = await searcherOf(volumes);
  for (const query of [
    'damage from a fall',
    'starry night',
    'Amar Das',
    'EP per day',
    'initative',
    'guild',
  ]) {
    const { found } = await whole.search(query);
    expect(found).not.toEqual([]);
    expect((await divided.search(query)).found).toEqual(found);
  }
});
