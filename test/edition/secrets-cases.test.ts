import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { readCampaign } from '../../src/campaign/read.ts';
import { checkCampaign } from '../../src/edition/index.ts';
import { makeCampaign, writeFiles } from '../support/campaign.ts';
import { buildSite, everyFile } from '../support/site.ts';

function campaignOf(files: Record<string, string>) {
  const root = makeCampaign();
  writeFiles(root, files);
  return root;
}

const cases = JSON.parse(readFileSync(new URL('../cases/secrets.json', import.meta.url), 'utf8'));
for (const [index, each] of cases.entries()) {
  each.stops = (await checkCampaign(readCampaign(campaignOf(each.files)))).filter(({ warning }) => !warning);
  // The cases share one site, in which each one's pages have names of their own.
  each.prefix = `case${index}-`;
}

test.each(cases.filter(({ stops }) => stops.length > 0))('stops at $name', ({ files, stops, mayStop }) => {
  expect(mayStop).toBe(true);
  for (const { file, message } of stops)
    expect(Object.keys(files).some((name) => `${file} ${message}`.includes(name.replace(/^.*\//, '')))).toBe(
      true,
    );
});

describe('builds', () => {
  const building = cases.filter(({ stops }) => stops.length === 0);
  let site: [string, string][];
  beforeAll(async () => {
    const files = building.flatMap(({ files, prefix }) =>
      Object.entries(files).map(([name, text]) => [name.replace(/[^/]+\.md$/, `${prefix}$&`), text]),
    );
    site = [...everyFile(await buildSite(campaignOf(Object.fromEntries(files))))];
  });

  test.each(building)('$name', ({ prefix, hides = [], shows = [] }) => {
    const pages = site.flatMap(([name, content]) =>
      name.includes(prefix) && name.endsWith('.html') ? content : [],
    );
    for (const words of shows) expect(pages.join('\n')).toContain(words);
    for (const words of hides) expect(site.filter(([, content]) => content.includes(words))).toEqual([]);
  });
});
