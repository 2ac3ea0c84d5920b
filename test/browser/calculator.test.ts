import type { Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { axeViolations, openPage, phone } from '../support/browser.ts';
import { makeCampaign, page as file } from '../support/campaign.ts';
import { buildSite, serve } from '../support/site.ts';

const ford = (swift: number) => `<Table name="currents">

| Current | Factor |
| --- | --- |
| Slow | 5 |
| Swift | ${swift} |
| Spring flood | 1 |

</Table>

\`\`\`calculator
name: ford
inputs:
  strength: { label: 'Strength "PS" </script> \`', from: PS, min: 1, max: 30, default: 15 }
  current: { label: Current, row: currents }
  modifier: { label: Modifier, min: -50, max: 50, default: 0 }
  roped: { label: Roped together, default: no }
  helpers: { label: Helpers, min: 0, max: 5, default: 1, when: roped }
rolls:
  roll: D100
values:
  target: { label: Roll at or under, formula: strength * current.factor + modifier + helpers * 10 }
  crosses: { label: Chance to cross, unit: "%", formula: chance(roll <= target) }
answer: target
odds: { of: roll, by: roll <= target }
\`\`\``;

let site: Awaited<ReturnType<typeof serve>>;

beforeAll(async () => {
  const root = makeCampaign({
    'issues/1.md': file({ title: 'One' }),
    'issues/2.md': file({ title: 'Two' }),
    'rules/ford.md': file({ title: 'Fording', issue: '1' }, ford(2)),
    'rules/ford-2.md': file({ title: 'Fording', issue: '2', revises: 'ford' }, ford(3)),
    'lore/river.md': file({ title: 'River' }, '<Calculator name="ford" />\n\n<Calculator name="ford" />'),
  });
  site = await serve(await buildSite(root), 'games/north');
});

afterAll(() => site.close());

async function open(address: string, options: Parameters<typeof openPage>[1] = phone) {
  const opened = await openPage(site.url + address, options);
  await wake(opened.page);
  return opened;
}

async function wake(page: Page) {
  for (const island of await page.locator('astro-island').all()) {
    await island.locator('.calculator').scrollIntoViewIfNeeded();
    await island.and(page.locator(':not([ssr])')).waitFor({ state: 'attached' });
  }
}

const field = (within: Page | Locator, name: string) => within.locator(`.field [name=${name}]`);
const output = (within: Page | Locator, name = 'target') =>
  expect.poll(() => within.locator(`output[name=${name}]`).textContent());

test('the answer, the working and the marked row follow the inputs', async () => {
  const { page, errors } = await open('rules/ford/');
  await field(page, 'strength').fill('18');
  await field(page, 'current').selectOption('swift');
  await output(page).toBe('54');
  expect(await field(page, 'helpers').isVisible()).toBe(false);
  await page.getByLabel('Roped together').check();
  await field(page, 'helpers').press('ArrowUp');
  await field(page, 'modifier').fill('−4');
  await field(page, 'modifier').press('Enter');
  await output(page).toBe('70');
  expect(await field(page, 'modifier').getAttribute('inputmode')).toBe('text');
  await expect.poll(() => page.locator('.working').textContent()).toContain('18 × 3');
  await expect.poll(() => page.locator('tr[aria-current] th').allTextContents()).toEqual(['Swift']);
  await expect.poll(() => page.locator('.announcer').allTextContents()).toEqual(['Roll at or under: 70']);
  expect(await page.locator('output:not([aria-live=off])').count()).toBe(0);
  await page.getByText('Every figure').click();
  await page.getByRole('row', { name: '70 (Success) 1%' }).waitFor();
  expect(await axeViolations(page)).toEqual([]);
  expect(errors).toEqual([]);
});

test('the answer stays in view on a short screen, and the buttons stop at the range', async () => {
  const { page } = await open('calculators/ford/?strength=29', {
    ...phone,
    viewport: { width: 320, height: 400 },
  });
  const more = page.locator('.number:has([name=strength]) button').last();
  await more.tap();
  await more.tap();
  await output(page).toBe('150');
  await field(page, 'roll').tap();
  const { y } = (await page.locator('.answer').boundingBox())!;
  expect(y).toBeCloseTo(0, 0);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
});

test('dice are typed, rolled and cleared', async () => {
  const { page } = await open('calculators/ford/');
  await field(page, 'roll').fill('76');
  await output(page, 'crosses').toBe('0%');
  await field(page, 'roll').fill('101');
  await page.getByText('from 1 to 100.', { exact: false }).first().waitFor();
  await page.getByRole('button', { name: 'Roll', exact: true }).click();
  await output(page, 'crosses').toMatch(/^(100|0)%$/);
  await output(page, 'crosses').toBe(Number(await field(page, 'roll').inputValue()) <= 75 ? '100%' : '0%');
  await page.getByRole('button', { name: 'Clear' }).click();
  await output(page, 'crosses').toBe('75%');
});

test.each(['31', '', 'ten', '1.5'])('typing %j gets the range in words, and no answer', async (text) => {
  const { page } = await open('calculators/ford/');
  await field(page, 'strength').fill(text);
  await output(page).toMatch(/^Check “Strength/);
  expect(await page.locator('.error').textContent()).toBe('Enter a whole number from 1 to 30.');
  expect(await field(page, 'strength').inputValue()).toBe(text);
  await page.locator('.chart').waitFor({ state: 'detached' });
});

test('a link fills the calculator, and what is wrong with one is said', async () => {
  const { page, errors } = await open('calculators/ford/?strength=18&current=flood&roped=true&fbclid=x');
  await output(page).toBe('28');
  expect(await field(page, 'current').inputValue()).toBe('spring-flood');
  expect(await page.locator('.notice').count()).toBe(0);
  await page.goto(`${site.url}calculators/ford/?strength=99&current=s&roped=<b>maybe&strenght=3`);
  await output(page).toMatch(/^Check/);
  expect(await page.locator('.notice, .error').allTextContents()).toEqual([
    'The link gives “strenght”, which this calculator doesn’t ask for.',
    'The link gave “99”. Enter a whole number from 1 to 30.',
    'The link gave “s”. Choose one of: slow, swift, spring-flood.',
    'The link gave “<b>maybe”. Give true or false.',
  ]);
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole('button', { name: 'Reset' }).click();
  await output(page).toBe('75');
  expect(errors).toEqual([]);
});

test('a copied link, and the address bar, give the same answer', async () => {
  const { page } = await open('rules/ford/', {
    ...phone,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await field(page, 'current').selectOption('swift');
  await page.getByRole('button', { name: 'Copy link' }).click();
  await page.getByRole('button', { name: 'Link copied' }).waitFor();
  const link = await page.evaluate<string>('navigator.clipboard.readText()');
  expect(link).toBe(`${site.url}calculators/ford/?strength=15&current=swift&modifier=0&roped=false`);
  await page.goto(link);
  await output(page).toBe('45');
  await field(page, 'strength').fill('20');
  await page.waitForURL(/strength=20/);
  await page.reload();
  await output(page).toBe('60');
});

test('without a clipboard the link is shown', async () => {
  const { page } = await open('rules/ford/');
  await page.evaluate('delete Navigator.prototype.clipboard');
  await page.getByRole('button', { name: 'Copy link' }).click();
  expect(await page.getByLabel('Link to copy').inputValue()).toContain('calculators/ford/?strength=15');
});

test('an old issue answers as it printed, and offers no link', async () => {
  const { page } = await open('issues/1/?strength=1');
  await field(page, 'current').selectOption('swift');
  await output(page).toBe('30');
  expect(await page.getByRole('button', { name: 'Copy link' }).count()).toBe(0);
});

test('the same calculator twice on a page is two calculators', async () => {
  const { page } = await open('lore/river/');
  const [first, second] = await page.locator('.calculator').all();
  await second.getByText('Roped together').click();
  await output(second).toBe('85');
  await output(first).toBe('75');
  const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
  expect(new Set(ids).size).toBe(ids.length);
});

test('what is entered before the script arrives is kept, and gets no stale answer meanwhile', async () => {
  const { page } = await openPage(undefined, { ...phone, serviceWorkers: 'block' });
  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  await page.route('**/Island.*.js', (route) => released.then(() => route.continue()));
  await page.goto(`${site.url}rules/ford/`, { waitUntil: 'domcontentloaded' });
  await field(page, 'strength').fill('20');
  await field(page, 'current').selectOption('swift');
  await field(page, 'roped').check();
  expect(await page.locator('output[name=target]').isVisible()).toBe(false);
  release();
  await output(page).toBe('70');
  expect(await page.locator('output[name=target]').isVisible()).toBe(true);
});

test.each([
  ['a link', 'calculators/ford/?strength=20', '', '100'],
  ['a character', 'rules/ford/', '{"id":"1","name":"A","figures":{"ps":"10"}}', '50'],
])(
  'until the script arrives, the default answer is not shown for %s',
  async (_, address, character, answer) => {
    const { page } = await openPage(site.url, { ...phone, serviceWorkers: 'block' });
    await page.evaluate(
      (text) => localStorage.setItem('questcrier:/games/north/:characters', text),
      `{"questcrier":"characters","version":1,"characters":[${character}]}`,
    );
    const { promise: released, resolve: release } = Promise.withResolvers<void>();
    await page.route('**/*.js', (route) => released.then(() => route.continue()));
    await page.goto(site.url + address, { waitUntil: 'commit' });
    await field(page, 'strength').scrollIntoViewIfNeeded();
    expect(await page.locator('output:visible, .chart:visible').count()).toBe(0);
    release();
    await output(page).toBe(answer);
    await page.locator('output[name=target]').waitFor();
  },
);

test('the arrow keys step through what the dice can give', async () => {
  const { page } = await open('calculators/ford/');
  const after = async (text: string, key: string) => {
    await field(page, 'roll').fill(text);
    await field(page, 'roll').press(key);
    return field(page, 'roll').inputValue();
  };
  expect(await after('', 'ArrowUp')).toBe('1');
  expect(await after('1', 'ArrowDown')).toBe('1');
  expect(await after('100', 'ArrowUp')).toBe('100');
  expect(await after('00', 'ArrowDown')).toBe('99');
});

test('a marked row prints like any other', async () => {
  const { page } = await open('rules/ford/');
  await page.locator('tr[aria-current]').waitFor();
  await page.emulateMedia({ media: 'print' });
  const looks = await page.locator('.table-scroll tbody tr').evaluateAll((rows) =>
    rows.map((row) =>
      [...row.children]
        .map((cell) => getComputedStyle(cell))
        .map((style) => style.background + style.boxShadow)
        .join(),
    ),
  );
  expect(looks).toEqual([looks[1], looks[1], looks[1]]);
});

test('the default answer shows without script, and in print', async () => {
  const { page } = await openPage(`${site.url}calculators/`, { ...phone, javaScriptEnabled: false });
  await page.getByRole('link', { name: 'Fording' }).click();
  await output(page).toBe('75');
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('output[name=target]').isVisible()).toBe(true);
});

test('a campaign that doesn’t ask for the tracker has none', async () => {
  expect((await fetch(`${site.url}tracker/`)).status).toBe(404);
});
