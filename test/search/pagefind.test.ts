// What we ask of Pagefind beyond its documented options. An upgrade that defeats any of it fails here.
import { Session } from 'node:inspector';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { partsOf } from '../../src/search/guide.ts';
import { Searcher } from '../../src/search/query/searcher.ts';
import { makeCampaign, page } from '../support/campaign.ts';
import { checkout } from '../support/cli.ts';
import { indexOf, searcherOf, shelfOf } from './support.ts';

let files: Map<string, Buffer>;

beforeAll(async () => {
  const words = Array.from({ length: 30_000 }, (_, index) => `w${index}`).join(' ');
  files = await indexOf(
    makeCampaign({ 'lore/long.md': page({ title: 'Long' }, `${words} 1 anchor zenith 体力`) }),
  );
});

test('the index is in small parts, which are fetched as they are needed', async () => {
  expect([...files.keys()].filter((name) => name.endsWith('.pf_index')).length).toBeGreaterThan(6);
  expect((await searcherOf(files)).guide.eager).toEqual([]);
});

test.each(['anchor', 'zenith'])(
  'the part that is fetched ahead for %s is the one that Pagefind asks for',
  async (word) => {
    const read: string[] = [];
    const shelf = shelfOf(files, (name) => !read.push(name));
    const parts = () => read.filter((name) => name.endsWith('.pf_index'));
    await shelf.anticipate(word.toUpperCase());
    expect(parts()).toHaveLength(1);
    expect((await (await Searcher.open(shelf)).search(word)).found).toHaveLength(1);
    expect(parts()).toHaveLength(1);
  },
);

test('reading ahead fetches the rest of the index, each part once, and stops when it is not wanted', async () => {
  const read: string[] = [];
  const searcher = await Searcher.open(shelfOf(files, (name) => !read.push(name)));
  const parts = () => read.filter((name) => name.endsWith('.pf_index'));
  await searcher.search('anchor');
  await searcher.readAhead(async () => false);
  expect(parts()).toHaveLength(1);
  await searcher.readAhead(async () => parts().length === 1);
  expect(parts()).toHaveLength(3);
  await searcher.readAhead(async () => true);
  expect(parts().sort()).toEqual(partsOf(searcher.guide).sort());
});

test('a part that fails to load is an error, which Pagefind alone would pass over', async () => {
  const searcher = await searcherOf(new Map([...files].filter(([name]) => !name.endsWith('.pf_index'))));
  await expect(searcher.search('w7')).rejects.toThrow(/pf_index/);
});

test("our terms are not split again by the page's language", async () => {
  onTestFinished(() => void vi.unstubAllGlobals());
  vi.stubGlobal('document', { currentScript: null, querySelector: () => ({ getAttribute: () => 'ja' }) });
  const segment = vi.spyOn(Intl.Segmenter.prototype, 'segment');
  onTestFinished(() => segment.mockRestore());
  expect((await (await searcherOf(files)).search('体力')).found).toHaveLength(1);
  expect(segment).not.toHaveBeenCalled();
});

test('a search throws nothing that the runtime then catches, which would be slow', async () => {
  const searcher = await searcherOf(files);
  await searcher.search('w7');
  const thrown: string[] = [];
  const session = new Session();
  session.connect();
  onTestFinished(() => session.disconnect());
  session.on('Debugger.paused', ({ params }) => {
    thrown.push(JSON.stringify(params.data));
    session.post('Debugger.resume');
  });
  session.post('Debugger.enable');
  session.post('Debugger.setPauseOnExceptions', { state: 'all' });
  await searcher.search('w70');
  expect(thrown).toEqual([]);
});

test('a first search does not sleep through the start of the runtime', async () => {
  const sleep = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => sleep.mockRestore());
  await (await searcherOf(files)).search('w7');
  expect(sleep.mock.calls.filter(([, milliseconds = 0]) => milliseconds > 2)).toEqual([]);
});

test('an index in several volumes finds what one volume does', async () => {
  const whole = await searcherOf(await indexOf(checkout));
  const divided = await searcherOf(await indexOf(checkout, 1500));
  expect([whole.guide.volumes.length, divided.guide.volumes.length > 2]).toEqual([1, true]);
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
