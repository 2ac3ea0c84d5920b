import { readFileSync } from 'node:fs';
import { fromHtml } from 'hast-util-from-html';
import { beforeAll, describe, expect, test } from 'vitest';
import { makeCampaign } from '../support/campaign.ts';
import { questcrier } from '../support/cli.ts';
import { buildSite, everyFile } from '../support/site.ts';
import { problemsOf } from './read.ts';

const cases = JSON.parse(readFileSync(new URL('../cases/authoring.json', import.meta.url), 'utf8'));
const refused = new Set();
for (const each of cases) {
  if (each.mayFail && (await problemsOf(each.files)).some((line) => !line.includes('Warning')))
    refused.add(each);
}
const building = cases.filter((each) => !each.fails && !refused.has(each));

const descendants = (node) => [node, ...(node.children ?? []).flatMap(descendants)];

describe('published', () => {
  let site: Map<string, string>;
  beforeAll(async () => {
    site = everyFile(await buildSite(makeCampaign(Object.assign({}, ...building.map(({ files }) => files)))));
  });

  test.each(building)('$name', ({ issue, shows = [], absent = [], links = [], hides = [] }) => {
    const html = fromHtml(site.get(`issues/${issue}/index.html`) ?? '');
    const main = descendants(descendants(html).find(({ tagName }) => tagName === 'main') ?? html);
    const text = main.map((node) => (node.type === 'text' ? node.value : '')).join('');
    const addresses = main.map((node) => node.properties?.href).join(' ');
    for (const words of shows) expect(text).toContain(words);
    for (const words of absent) expect(text).not.toContain(words);
    for (const address of links) expect(addresses).toContain(address);
    for (const words of hides) expect([...site].filter(([, content]) => content.includes(words))).toEqual([]);
  });
});

test.each([...cases.filter(({ fails }) => fails), ...refused])(
  'refused: $name',
  async ({ issue, files, fails = '' }) => {
    const { code, stdout, stderr } = await questcrier(['check', '--root', makeCampaign(files)]);
    expect(code).toBe(1);
    expect(stdout + stderr).toMatch(new RegExp(`content/issues/${issue}\\.mdx:\\d+:\\d+`));
    expect(stdout + stderr).toContain(fails);
  },
);
