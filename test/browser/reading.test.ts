import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { axeViolations, desk, openPage, phone } from '../support/browser.ts';
import { makeCampaign, page as file } from '../support/campaign.ts';
import { drawing } from '../support/pictures.ts';
import { buildSite, serve } from '../support/site.ts';

const small = { ...phone, viewport: { width: 320, height: 640 } };
const filler = 'The road goes on.\n\n'.repeat(40);
const longName = 'Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch';
const longLabel = 'The drowned shrine of the heron queen, below the weir';
const diagram = [`+${'-'.repeat(70)}+`, `|${' '.repeat(70)}|`, `+${'-'.repeat(70)}+`].join('\n');
const boats = (upkeep) => `| Boat | Crew | Draught | Burden | Upstream | Downstream | Upkeep |
|-|-|-|-|-|-|-|
| Punt | 1 | 1 | 2 | 1 | 3 | 1 |
| Barge | 4 | 3 | 40 | 2 | 5 | ${upkeep} |`;

const files = {
  'campaign.yaml': `title: The Gazette
glossary: { FT: Fatigue, P: Penny, EN: Endurance }
series: [{ id: road, title: The Road }, { id: sea, title: The Sea }]`,
  'issues/1.md': file(
    { title: 'Setting Out', summary: 'We lose FT.' },
    `${filler}
<Map src="vale.svg" alt="The vale">
<Pin x="97" y="97" to="Shrine" label="${longLabel}" />
<Pin x="50" y="3" to="${longName}" />
<Pin x="10" y="70" to="Parrying" label="The yard" />
</Map>

\`\`\`
${diagram}
\`\`\`

<details><summary>The toll</summary>It is 3 P, and 2 FT on 1d6.</details>

${filler}`,
  ),
  'issues/2.md': file({ title: 'Coming Home' }, '## Rules\n\nSee below.'),
  'issues/s1.md': file({ title: 'Casting Off', series: 'sea', number: '1' }),
  'issues/s2.md': file({ title: 'Landfall', series: 'sea', number: '2' }),
  'issues/vale.svg': drawing('<circle cx="50%" cy="50%" r="30%" fill="tan"/>'),
  'lore/shrine.md': file({ title: 'Shrine', summary: 'It restores FT.' }),
  'lore/long.md': file({ title: longName, aliases: [`${longName}ia`], author: longName }),
  'lore/pilgrim.md': file({ title: 'Pilgrim' }, `She spent 4 FT at the Shrine of [[${longName}]].`),
  'rules/boats.md': file({ title: 'Boats', issue: '1', summary: 'Rowing costs FT.' }, boats('12 P')),
  'rules/boats-2.md': file(
    { title: 'Boats', revises: 'boats', issue: '2', change: 'Less FT.', summary: 'Rowing costs FT.' },
    `Spend 1 EN.\n\n${boats('15 P')}`,
  ),
  'rules/rowing.md': file(
    { title: 'Rowing' },
    '```calculator\ninputs:\n  miles: { label: Miles, default: 2 }\nvalues:\n  cost: { label: Cost, unit: FT, formula: miles * 2 }\n```',
  ),
  'rules/long.md': file(
    { title: `${longName} law`, issue: '2', category: longName, author: longName },
    `## ${longName}\n\n| ${longName} | Fine |\n|-|-|\n| ${longName} | none |`,
  ),
  'rules/parrying.md': file(
    { title: 'Parrying', aliases: ['Riposte', 'Fencing'] },
    `<Table name="parry-results">

| D10 + skill | Result |
|-|-|
| 3 or less | Miss, at −20% |
| 4–6 | Disarm for D10 − 4 |
| 7 to 14 | Riposte |
| 15+ | Prize of 1,000 P |

</Table>

## Withdrawing from melee

| How you leave | Attack |
|-|-|
| Backing off | Halved |
| Fleeing | Whole |

> [!example]
> | Fighter | Rank |
> |-|-|
> | Odo | high |`,
  ),
};

let site;
beforeAll(async () => (site = await serve(await buildSite(makeCampaign(files)), '/d&d/')));
afterAll(() => site?.close());

const open = (address, options = small) =>
  openPage(site.url + address, { ...options, serviceWorkers: 'block' });

/** Whether all of an element lies within another, or else on the screen. */
async function isWithin(inner, outer?) {
  const a = await inner.boundingBox();
  const b = outer ? await outer.boundingBox() : { x: 0, y: 0, ...inner.page().viewportSize() };
  const slack = 1;
  return (
    a.x >= b.x - slack &&
    a.y >= b.y - slack &&
    a.x + a.width <= b.x + b.width + slack &&
    a.y + a.height <= b.y + b.height + slack
  );
}

describe('the screen’s Find', () => {
  test.each([
    ['parry 5', ['4–6']],
    ['parry 1', ['3 or less']],
    ['parry -2', ['3 or less']],
    ['parry 10', ['7 to 14']],
    ['40 parry', ['15+']],
    ['parry −20', ['3 or less']],
    ['prize 1000', ['15+']],
    ['prize 1,000', ['15+']],
    ['parry 4,5', ['4–6']],
    ['parry 9/2', ['4–6']],
    ['parry ½', ['3 or less']],
    ['riposte', ['7 to 14']],
    ['fencing disarms', ['4–6']],
    ['withdraw', ['Backing off', 'Fleeing']],
    ['withdraw flee', ['Fleeing']],
    ['boats 40', ['Barge']],
    ['odo', []],
  ])('%j keeps %j', async (query, rows) => {
    const { page, context } = await open('screen/');
    await page.getByLabel('Find', { exact: true }).fill(query);
    expect(await page.locator('tbody th:visible').allTextContents()).toEqual(rows);
    await context.close();
  });
});

describe('an abbreviation', () => {
  test.each([
    ['issues/', '.entries'],
    ['issues/1/', '.lede'],
    ['issues/2/', '.printed-rule > .meta'],
    ['lore/', '.entries'],
    ['lore/shrine/', '.lede'],
    ['lore/shrine/', '.mentions'],
    ['rules/', '.rule-news'],
    ['rules/', '.entries'],
    ['rules/boats/', '.lede'],
    ['rules/boats/', '.meta'],
    ['rules/boats/2/', '.meta'],
    ['rules/boats/history/', '.callout'],
    ['departments/rules/', '.installment'],
    ['calculators/rowing/', 'output'],
  ])('has its tip in /%s %s', async (address, part) => {
    const { page, context } = await open(address);
    const term = page.locator(`${part} abbr`, { hasText: 'FT' }).first();
    expect(await term.evaluate((node) => [node.textContent, node.title])).toEqual(['FT', 'Fatigue']);
    await context.close();
  });

  test('keeps its tip in a calculator’s new answer', async () => {
    const { page } = await open('calculators/rowing/?miles=5');
    await expect.poll(() => page.locator('output').innerText()).toMatch(/^10\sFT$/);
    const term = page.locator('output abbr');
    await term.tap();
    expect(await term.evaluate((node) => getComputedStyle(node, '::after').content)).toBe('"Fatigue"');
    expect(await axeViolations(page)).toEqual([]);
  });

  test.each([
    ['tap', phone],
    ['click', desk],
  ])('opens and closes by turns on each %s', async (gesture, reader) => {
    const { page } = await open('rules/boats/history/', reader);
    const term = page.locator('ins abbr', { hasText: 'EN' });
    for (const expected of ['"Endurance"', 'none', '"Endurance"', 'none']) {
      await term[gesture]();
      expect(await term.evaluate((node) => getComputedStyle(node, '::after').content)).toBe(expected);
    }
  });
});

describe('what matters is in view', () => {
  test('the whole map, from a place’s page', async () => {
    const { page } = await open('lore/shrine/');
    await page.getByText('The whole map is in').getByRole('link').tap();
    await page.waitForURL(/issues\/1/);
    await expect.poll(() => isWithin(page.locator('.map-view'))).toBe(true);
  });

  test.each(['lore/shrine/', 'lore/long/'])('the pin and long label on /%s, at any zoom', async (address) => {
    const { page } = await open(address);
    for (let step = 0; step < 4; step++) {
      for (const part of ['.pin b', '.pin span'])
        expect(await isWithin(page.locator(part), page.locator('.map-view')), `${part} ${step}`).toBe(true);
      await page.getByRole('button', { name: 'Zoom in' }).tap();
    }
  });

  test('the focused pin, after a zoom by key or button, and the next pin after Tab', async () => {
    const { page } = await open('issues/1/', desk);
    const [labels, view] = [page.locator('.pin span'), page.locator('.map-view')];
    await page.locator('.pin').first().press('+');
    await page.keyboard.press('+');
    expect(await isWithin(labels.first(), view)).toBe(true);
    await page.keyboard.press('Tab');
    expect(await isWithin(labels.nth(1), view)).toBe(true);
    await page.getByRole('button', { name: 'Zoom in' }).click();
    expect(await isWithin(labels.nth(1), view)).toBe(true);
  });

  test('a changed cell in the last column of a wide table', async () => {
    const { page } = await open('rules/boats/history/');
    const changed = page.locator('td ins');
    await page.evaluate(() => scrollTo(0, document.querySelector('table').offsetTop));
    expect(await isWithin(changed)).toBe(true);
    expect(await page.locator('tbody').innerText()).toMatch(/^Barge\s+Upkeep\s+12\s*15 P$/);
    expect(await axeViolations(page)).toEqual([]);
  });

  test.each([
    '',
    'issues/1/',
    'issues/2/',
    'lore/',
    'lore/long/',
    'lore/pilgrim/',
    'rules/',
    'rules/long/',
    'rules/long/2/',
    'rules/long/history/',
    'rulebook/',
    'screen/',
    'departments/rules/',
  ])('a long name on /%s at 320 px', async (address) => {
    const { page, context } = await open(address);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    const spilling = await page.$$eval('th, td', (cells) =>
      cells.filter((cell) => cell.scrollWidth > cell.offsetWidth),
    );
    expect(spilling).toHaveLength(0);
    await context.close();
  });

  test('a diagram keeps its lines, and scrolls', async () => {
    const { page } = await open('issues/1/');
    const lines = await page.locator('pre code').evaluate((code) => {
      const range = document.createRange();
      range.selectNodeContents(code);
      return new Set([...range.getClientRects()].map(({ top }) => top)).size;
    });
    expect(lines).toBe(3);
    await page.locator('pre').press('ArrowRight');
    await expect.poll(() => page.locator('pre').evaluate((pre) => pre.scrollLeft)).toBeGreaterThan(0);
    expect(await axeViolations(page)).toEqual([]);
  });
});

test('the last issue of each series leads on to the start of the other', async () => {
  const { page } = await open('issues/1/');
  expect(await page.getByRole('link', { name: /^Go on to/ }).count()).toBe(0);
  for (const [last, series, first] of [
    ['2', 'The Sea', 's1'],
    ['s2', 'The Road', '1'],
  ]) {
    await page.goto(`${site.url}issues/${last}/`);
    await page.getByRole('link', { name: `Go on to ${series}` }).tap();
    await expect.poll(() => page.url()).toBe(`${site.url}issues/${first}/`);
  }
});

test('with no url, the archive gives a command with the address that the reader came by', async () => {
  const { page } = await open('archive/');
  const address = site.url.replace('&', '%26');
  expect(await page.getByRole('main').innerText()).toContain(`questcrier mirror ${address} my-copy`);
  const plain = await open('archive/', { ...small, javaScriptEnabled: false });
  expect(await plain.page.getByRole('main').innerText()).not.toMatch(/ADDRESS|my-copy/);
});
