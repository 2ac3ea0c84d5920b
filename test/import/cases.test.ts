import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeCampaign, tempFolder, writeFiles } from '../support/campaign.ts';
import { questcrier } from '../support/cli.ts';
import { buildSite, everyFile } from '../support/site.ts';
import { imported } from './support.ts';

interface Case {
  name: string;
  notes: Record<string, string>;
  settings?: string;
  hides?: string[];
  shows?: string[];
  absent?: string[];
  front?: string[];
  pages?: string[];
}

const cases: Case[] = JSON.parse(readFileSync(new URL('../cases/imports.json', import.meta.url), 'utf8'));

test.each(cases)('$name', async ({ notes, settings = '', ...wanted }) => {
  const root = makeCampaign({ 'campaign.yaml': `title: The Test Gazette\n${settings}` });
  const { edition, published } = await imported(notes, { root });
  const text = [published(), ...edition.issues.map(({ date }) => date?.text)].join('\n');
  for (const words of wanted.shows ?? []) expect(text).toContain(words);
  for (const words of [wanted.hides ?? [], wanted.absent ?? []].flat()) expect(text).not.toContain(words);
  for (const words of wanted.front ?? [])
    expect(JSON.stringify(edition.series[0]?.issues.at(-1)?.body.tree)).toContain(words);
  for (const page of wanted.pages ?? [])
    expect(edition.plainPages.map(({ id }) => `lore/${id}/`)).toContain(page);
});

test('after import and publish --all, no file of the site has what any case hides', async () => {
  const [root, folder] = [makeCampaign(), tempFolder()];
  const hiding = cases.filter(({ hides }) => hides);
  for (const [at, { notes }] of hiding.entries()) writeFiles(join(folder, `case ${at}`), notes);
  expect(await questcrier(['import', folder, '--root', root])).toMatchObject({ code: 0 });
  expect(await questcrier(['publish', '--all', '--root', root])).toMatchObject({ code: 0 });

  const site = [...everyFile(await buildSite(root))];
  expect(site.some(([, content]) => content.includes('We crossed the ford.'))).toBe(true);
  for (const words of new Set(hiding.flatMap(({ hides = [] }) => hides)))
    expect(site.filter(([, content]) => content.includes(words)).map(([name]) => name)).toEqual([]);
});
