import { beforeAll, expect, test } from 'vitest';
import type { Searcher } from '../../src/search/query/searcher.ts';
import cases from '../cases/search.json' with { type: 'json' };
import { checkout } from '../support/cli.ts';
import { placeOf, type Query } from './labels.ts';
import { holdsAnswer, quotedIn } from './on-screen.ts';
import loose from './questions/dragonquest-loose-tuning.json' with { type: 'json' };
import plain from './questions/dragonquest-tuning.json' with { type: 'json' };
import tuning from './queries/dragonquest-tuning.json' with { type: 'json' };
import { indexOf, searcherOf } from './support.ts';

let searcher: Searcher;

beforeAll(async () => {
  searcher = await searcherOf(await indexOf(checkout));
});

async function place(query: Query) {
  return placeOf(
    query,
    (await searcher.search(query.q)).found.map(({ address }) => address),
  );
}

test.each(cases)('"$q" puts $expect first', async (query) => {
  expect(await place(query)).toBe(1);
});

test('a page that is named comes first, among vague words and after a negation', async () => {
  expect(
    await place({ q: 'how long can I go without water', kind: 'question', expect: ['dehydration'] }),
  ).toBe(1);
});

test('the tuning queries put the right page first for 90%, and in the first three for 97%', async () => {
  const places = await Promise.all(tuning.map(place));
  expect(places.filter((at) => at === 1).length).toBeGreaterThanOrEqual(0.9 * places.length);
  expect(places.filter((at) => at <= 3).length).toBeGreaterThanOrEqual(0.97 * places.length);
});

test.each([
  ['three in four of the tuning questions', plain, 0.75],
  ['nearly two in three of the loosely worded ones', loose, 0.65],
])('the result itself shows the answer to %s', async (_, questions, share) => {
  let shown = 0;
  for (const { q, answer } of questions) {
    const { found, details } = await searcher.search(q);
    shown += Number(holdsAnswer(quotedIn(await details(found[0]!)), answer));
  }
  expect(shown).toBeGreaterThanOrEqual(share * questions.length);
});
