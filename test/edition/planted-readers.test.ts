import { expect, test } from 'vitest';
import { loadEdition, readCampaign } from '../../src/edition/index.ts';
import { toMdxTree } from '../../src/edition/markup/mdx.ts';
import { announcement } from '../../src/formats/announcement.ts';
import { issueEmail } from '../../src/formats/email/index.ts';
import { formatFiles } from '../../src/formats/files.ts';
import { searchablePages } from '../../src/search/index/pages.ts';
import { makeCampaign } from '../support/campaign.ts';
import { marker } from './planted-campaign.ts';
import { nameMarker, plantedReaders, readersWordsIn } from './planted-readers.ts';
import { reachable } from './read.ts';

const leaks = (text: string) => text.match(new RegExp(`.{0,60}(${marker}|${nameMarker}).{0,20}`, 'gi')) ?? [];
const seeds = (length: number, from = 0) => Array.from({ length }, (_, index) => from + index);

test.each(seeds(20))('in campaign %i, each reader has their own words and no others', async (seed) => {
  const { files, shown, theirs } = plantedReaders(seed);
  const campaign = readCampaign(makeCampaign(files));
  for (const [reader, words] of [[undefined, []], ...theirs]) {
    const edition = await loadEdition(campaign, reader ? { reader } : 'players');
    const text = reachable(edition, new Set([edition.audience])).join('\n');
    expect(leaks(text)).toEqual([]);
    expect(readersWordsIn(text)).toEqual(words);
    expect(shown.filter((word) => !text.includes(word))).toEqual([]);
  }
});

test.each(seeds(3, 100))('in campaign %i, no format gives a reader what is not theirs', async (seed) => {
  const { files, theirs } = plantedReaders(seed);
  const root = makeCampaign(files);
  const campaign = readCampaign(root);
  for (const [reader, words] of [[undefined, []], ...theirs]) {
    const edition = await loadEdition(campaign, reader ? { reader } : 'players');
    const outputs = {
      pages: edition.bodies.map(({ tree }) => toMdxTree(tree)),
      search: [...searchablePages(edition)],
      files: await Promise.all((await formatFiles(edition)).map((file) => file.content())),
      mail: await Promise.all(edition.issues.map((issue) => issueEmail(issue, edition, root))),
      posts: edition.issues.map((issue) => announcement(issue, edition)),
    };
    for (const output of Object.values(outputs)) {
      const text = JSON.stringify(output, (key, value) => (key === 'content' ? undefined : value));
      expect(leaks(text)).toEqual([]);
      expect(readersWordsIn(text).filter((word) => !words.includes(word))).toEqual([]);
    }
    expect(readersWordsIn(JSON.stringify(outputs.search)).length > 0).toBe(reader !== undefined);
  }
});
