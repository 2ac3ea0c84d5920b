import { beforeAll, expect, test } from 'vitest';
import type { Searcher } from '../../src/search/query/searcher.ts';
import { makeCampaign, page } from '../support/campaign.ts';
import { quotedIn } from './on-screen.ts';
import { indexOf, searcherOf } from './support.ts';

const filler = 'The road runs on through quiet country.\n\n'.repeat(20);

const sailing = `A ship makes **40 leagues** a day.

> [!example]
> A pilot lost in fog drops the anchor, and the fog lifts.

${filler}## Weather

The sky is watched at all hours, by whoever has the middle watch. Rain is no hindrance to anybody. ${'Nor is a stiff breeze of any account at all. '.repeat(8)}In fog, the pilot halves the speed.

${filler}## Crew

| Hands | Watches | Wage |
| --- | --- | --- |
| 1–5 | 1 | 12 |
| 6–14 | 2 | 30 |
| 15–40 | 3 | 70 |

${filler}## Stores

| Store | Price |
| --- | --- |
| Tar | 4 |
| Oakum | 9 |

${filler}**Oakum.** It stops a leak for a week.

${filler}## Lookouts

The lookout is the youngest hand aboard, and is much teased for it.

${filler}The lookout is relieved after two hours in the crow's nest.

${filler}The lookout sees a sail at nine miles in clear air.

${filler}The lookout may not leave the mast to eat.

${filler}## Ranks

| Rank | Share |
| --- | --- |
| 1st | 8 |
| 2nd | 5 |
| 3rd | 2 |

${filler}## Guns

| Gun | Weight | Notes |
| --- | --- | --- |
| Cannon, heavy | 900 | Range 400 |
| Swivel | 80 | Range 90 |

${filler}## Short Leave

A hand on leave draws 2 coins of pay. The rest of his pay is held until a long leave.

${filler}## Long Leave

The purser signs each hand out. Each then draws all his pay.

${filler}## Young Sea Serpent

**Hit Points** 30 (4d10+8)

${filler}### Attacks

**Tail (once a round).** It sweeps the deck for 2d6 damage.
`;

let searcher: Searcher;

beforeAll(async () => {
  const files = { 'rules/sailing.md': page({ title: 'Sailing', aliases: ['Voyages'] }, sailing) };
  searcher = await searcherOf(await indexOf(makeCampaign(files)));
});

async function answerTo(query: string) {
  const { found, details } = await searcher.search(query);
  return details(found[0]!);
}

const landingIn = (hash: string) => Object.fromEntries(new URLSearchParams(hash.slice(1)));

test.each([
  ['the opening, for a question about the whole page', 'how do voyages work', 'A ship makes 40 leagues'],
  ['the rule, and not its example', 'pilot in fog', 'In fog, the pilot halves the speed.'],
  ['the row whose range covers a number', 'wage for 12 hands', '6–14'],
  ['the same, for a number that no page has', 'wage for 11 hands', '6–14'],
  ['the row whose cell in a named column is the number', 'hands for wage 70', '15–40'],
  ['the row, when a column is asked for', 'price of oakum', 'Oakum9'],
  ['the text that explains a row, when none is', 'what does oakum do', 'stops a leak'],
  ['a time, for how long', 'how long is a lookout', 'two hours'],
  ['a distance, for how far', 'how far for a lookout', 'nine miles'],
  ['what is allowed, for a yes or a no', 'can the lookout go', 'may not leave'],
  ['under the heading that a vague word completes', 'what pay on long leave', 'all his pay'],
  ['the part of a named section that the other words label', 'young sea serpent tail damage', '2d6'],
  ['the row of an ordinal, for its number', 'share at rank 3', '3rd2'],
])('the answer is %s', async (_, query, answer) => {
  expect(quotedIn(await answerTo(query))).toContain(answer);
});

test('a link names the sentence, or the row and its column', async () => {
  expect(landingIn((await answerTo('pilot in fog')).hash)).toMatchObject({
    at: 'weather',
    text: 'In fog, the pilot halves the speed.',
  });
  expect(landingIn((await answerTo('price of oakum')).hash)).toMatchObject({ at: 'row-oakum', column: '1' });
});

test.each([
  ['heavy cannon range', '2'],
  ['heavy cannon weight', '1'],
  ['how heavy is a swivel', '1'],
  ['heavy cannon', undefined],
])('the words of "%s" that do not name the row choose the column', async (query, column) => {
  const landing = landingIn((await answerTo(query)).hash);
  expect(landing.at).toMatch(/^row-/);
  expect(landing.column).toBe(column);
});
