import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesIn } from '../../src/base/folders.ts';
import { makeCampaign, page } from '../support/campaign.ts';
import { buildSite } from '../support/site.ts';
import { svg } from './read.ts';

const toll = (cost: number) =>
  `<Table name="tolls">\n| Ford | Cost |\n|-|-|\n| Low | ${cost} |\n</Table>\n\n` +
  '```calculator\ninputs:\n  ford: { row: tolls }\nvalues:\n  total: { formula: ford.cost * 2 }\n```';

/** A campaign with `hide` around the text that players don't get. */
const published = (hide: (text: string) => string) => ({
  'campaign.yaml': 'title: The Gazette\nurl: https://gazette.example/\nglossary:\n  FT: Fatigue\n',
  'issues/1.md': page(
    { title: 'Thaw', date: '2020-01-01', gameDate: 'March 1' },
    `## Where We Left Off\n\nOdo met the Grey Lady at the Old Mill.${hide(' Odo lied.')}\n\n` +
      `${hide('\n## Rumors\n\n![](lair.svg)\n')}\n\n## Rumors\n\nAsk [[Odo]] about [[tolls]] and FT.`,
  ),
  'issues/3.md': page({ title: 'Flood', date: '2020-03-01', gameDate: 'March 9' }, '<Rule id="tolls" />'),
  'rules/tolls.md': page({ title: 'Tolls', issue: '1', category: 'Travel' }, toll(2)),
  'lore/odo.md': page(
    { title: 'Odo', kind: 'person' },
    `<Map src="vale.svg">\n<Pin x="1" y="1" label="Ford" />\n${hide('<Pin x="2" y="2" label="Lair" />')}\n</Map>`,
  ),
  'lore/vale.svg': svg('Vale'),
});

const withheld = {
  'issues/2.md': page({ title: 'Between', draft: true, gameDate: 'March 5' }, '## Letters\n\n[[Odo]] wrote.'),
  'issues/4.md': page({ title: 'To come', date: '2999-01-01' }, '## Rumors\n\nOdo.'),
  'issues/x.md': page({ title: 'Aside', secret: true, series: 'Plots' }),
  'issues/lair.svg': svg('Lair'),
  'rules/tolls-2.md': page(
    {
      title: 'Old Mill',
      revises: 'tolls',
      issue: '2',
      aliases: ['Odo'],
      category: 'Money',
      formerly: 'fees',
    },
    toll(9),
  ),
  'rules/tolls-3.md': page({ title: 'Tolls', revises: 'tolls', issue: '3', repealed: true, draft: true }),
  'rules/traps.md': page({ title: 'Traps', issue: '3', secret: true, category: 'Travel' }, 'See [[tolls]].'),
  'lore/lady.md': page({ title: 'Grey Lady', issue: '4', kind: 'person' }, '![[Odo]]'),
  'lore/twin.md': page({ title: 'Odo', secret: true }),
  'lore/tolls.md': page(
    { title: 'Toll House', draft: true },
    '<Map src="vale.svg">\n<Pin x="5" y="5" to="lore/odo" />\n</Map>',
  ),
};

async function digestsOf(files) {
  const site = await buildSite(makeCampaign(files));
  const digest = (name: string) =>
    createHash('sha256')
      .update(readFileSync(join(site, name)))
      .digest('hex');
  return Object.fromEntries(filesIn(site).map((name) => [name, digest(name)]));
}

test('withheld pages, revisions and secrets change not one byte of the site', async () => {
  const plain = await digestsOf(published(() => ''));
  expect(Object.keys(plain)).toContain('rules/tolls/history/index.html');
  expect(await digestsOf({ ...published((text) => `<Secret>${text}</Secret>`), ...withheld })).toEqual(plain);
});
