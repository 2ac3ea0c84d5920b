import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { beforeAll, describe, expect, test } from 'vitest';
import { loadEdition } from '../../src/edition/index.ts';
import { makeCampaign } from '../support/campaign.ts';
import { questcrier } from '../support/cli.ts';
import { buildSite, everyFile } from '../support/site.ts';
import { marker, plantedCampaign } from './planted-campaign.ts';
import { doubtfulSlips, strayFiles } from './planted-strays.ts';
import { reachable } from './read.ts';

const leaks = (text: string) => text.match(new RegExp(`.{0,60}${marker}.{0,20}`, 'gi')) ?? [];

test.each(Array.from({ length: 40 }, (_, seed) => seed))(
  'edition %i holds all that is open and nothing hidden',
  async (seed) => {
    const { files, shown } = plantedCampaign(seed);
    const text = reachable(await loadEdition(makeCampaign(files))).join('\n');
    expect(leaks(text)).toEqual([]);
    expect(shown.filter((word) => !text.includes(word))).toEqual([]);
  },
);

test.each(Object.keys(doubtfulSlips).map((name, index) => [name, 50 + index] as const))(
  '%s stops campaign %i',
  async (name, seed) => {
    const slip = doubtfulSlips[name];
    const root = makeCampaign({ ...plantedCampaign(seed).files, ...slip });
    await expect(loadEdition(root)).rejects.toMatchObject({
      problems: expect.arrayContaining([
        expect.objectContaining({ file: `content/${Object.keys(slip)[0]}` }),
      ]),
    });
  },
);

describe.each([101, 102])('site %i', (seed) => {
  const { files, shown } = plantedCampaign(seed);
  let root: string;
  let site: Map<string, string>;
  beforeAll(async () => {
    root = makeCampaign({ ...files, ...(await strayFiles()) });
    site = everyFile(await buildSite(root));
  });

  test('has nothing hidden in any file, or in any name of one', () => {
    expect(
      [...site].flatMap(([name, text]) => leaks(`${name}\n${text}`).map((leak) => `${name}: ${leak}`)),
    ).toEqual([]);
  });

  test('has every open word, and every kind of output that could leak', () => {
    const pages = [...site].flatMap(([name, text]) => (name.endsWith('.html') ? text : [])).join('\n');
    expect(shown.filter((word) => !pages.includes(word))).toEqual([]);
    const views =
      'rules/tolls/history rulebook departments/rumors chronicle calculators/tolls screen character archive';
    const outputs = [
      ...views.split(' ').map((view) => `${view}/index.html`),
      'rss.xml',
      'issues/1.txt',
      'catalog.json',
      'keep.svg',
      'gate.jpg',
    ];
    expect([...site.keys()]).toEqual(expect.arrayContaining(outputs));
    expect([...site].some(([name, text]) => name.endsWith('.bin') && text.includes('zqopen'))).toBe(true);
  });

  test('has nothing hidden in its e-mail or in the terminal calculator', async () => {
    const file = join(root, 'issue.eml');
    expect((await questcrier(['email', '2', '--out', file, '--root', root])).code).toBe(0);
    const { html, text, subject, attachments } = await simpleParser(readFileSync(file));
    const { stdout } = await questcrier(['calc', 'tolls', '--root', root]);
    for (const output of [html, text, stdout]) expect(output).toContain('zqopen');
    expect(
      leaks([html, text, subject, stdout, ...attachments.map(({ filename }) => filename)].join('\n')),
    ).toEqual([]);
  });
});
