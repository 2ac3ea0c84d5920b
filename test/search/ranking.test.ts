import { beforeAll, expect, test } from 'vitest';
import { languageOf } from '../../src/search/language/language.ts';
import { Names } from '../../src/search/query/names.ts';
import type { Searcher } from '../../src/search/query/searcher.ts';
import { makeCampaign, page } from '../support/campaign.ts';
import { indexOf, searcherOf } from './support.ts';

const paragraphs = (count: number, text: string) =>
  Array.from({ length: count }, (_, n) => `${text} That was so in the year ${n}.`).join('\n\n');

const ships = ['Cog', 'Hulk', 'Caravel', 'Carrack', 'Sloop', 'Barge'].map((title) => ({
  title,
  text: `**Hull Marks** 12, and NAV 3. The ${title} is rigged in its own way.\n\n## Boarding\n\nA ${title} has rails.`,
}));

let searcher: Searcher;

beforeAll(async () => {
  const rules = [
    ...ships,
    { title: 'Fleet', text: ships.map(({ title, text }) => `## ${title}\n\n${text}`).join('\n\n') },
    {
      title: 'Sailing',
      text: `## Boarding\n\nThrow a line.\n\n${paragraphs(80, 'The anchor drags in a storm.')}`,
    },
    { title: 'Anchor', text: 'Iron, with two flukes.' },
    { title: 'Storm Warnings', text: 'Watch the gulls.' },
    { title: 'Stars', text: `## Navigation\n\n${paragraphs(5, 'Navigation needs a clear sky.')}` },
    { title: 'Hammocks', text: '## Sleeping\n\nSleep restores a hand.' },
    { title: 'Long Watches', text: 'A night without sleep dulls a hand.' },
    { title: 'Royal Galley (Oared)', text: 'Her ram is of bronze.' },
    { title: 'Knots (Sea)', text: 'The albright.' },
    { title: 'Knots (Shore)', text: 'The bowline.' },
    { title: 'Starling', text: 'A bird, like the phoenix.' },
  ];
  const files = rules.map(({ title, text }) => [`rules/${title}.md`, page({ title }, text)]);
  searcher = await searcherOf(await indexOf(makeCampaign(Object.fromEntries(files))));
});

const titles = async (query: string) => (await searcher.search(query)).found.map(({ title }) => title);

test('a title comes before any number of mentions, which are still listed', async () => {
  expect(await titles('anchor')).toEqual(['Anchor', 'Sailing']);
  expect(await titles('storm')).toEqual(['Storm Warnings', 'Sailing']);
});

test('of many pages with one heading, the one with most of its own to say comes first', async () => {
  expect((await titles('boarding'))[0]).toBe('Sailing');
});

test('a word that is denied finds the page about going without it', async () => {
  expect((await titles('what if I sleep'))[0]).toBe('Hammocks');
  expect((await titles("what if I don't sleep"))[0]).toBe('Long Watches');
});

test('a title is whole without its brackets, unless they tell it from another', () => {
  const { listings } = searcher.guide;
  const names = new Names(listings, languageOf('en'));
  const titlesOf = (title: string) =>
    names
      .of(listings.find((listing) => listing.title === title)!)
      .filter(({ isTitle }) => isTitle)
      .map(({ words }) => words.join(' '));
  expect(titlesOf('Royal Galley (Oared)')).toEqual(['royal galley oared', 'royal galley']);
  expect(titlesOf('Knots (Sea)')).toEqual(['knots sea']);
});

test('a page that only collects others comes after them', async () => {
  expect(await titles('sloop rails')).toEqual(expect.arrayContaining(['Sloop', 'Fleet']));
  expect((await titles('sloop rails'))[0]).toBe('Sloop');
  expect(searcher.guide.listings.find(({ title }) => title === 'Fleet')?.substance).toBe(0);
});

test('an abbreviation that nothing explains is read from the labels of the site', async () => {
  expect(searcher.guide.guesses).toEqual([
    ['hm', 'hull marks'],
    ['nav', 'navigation'],
  ]);
  expect(await titles('NAV')).toContain('Stars');
});

test.each([
  ['a slip that leaves the stem of another word', 'staring', 'starling'],
  ['a word spelt by ear', 'pheenyx', 'phoenix'],
])('corrects %s', async (_, query, corrected) => {
  expect((await searcher.search(query)).corrected).toBe(corrected);
});
