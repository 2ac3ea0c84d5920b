import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { axeViolations, desk, openPage, phone } from '../support/browser.ts';
import { makeCampaign, page as pageFile } from '../support/campaign.ts';
import { diceRules } from '../support/dice-rules.ts';
import { buildSite, serve } from '../support/site.ts';

let folder: string;
let site: Awaited<ReturnType<typeof serve>>;

beforeAll(async () => {
  const text = 'Roll a d6! Then 2d6ro<=2, and 3d6!kh2 for damage.';
  folder = await buildSite(
    makeCampaign({ ...diceRules(), 'lore/prose.md': pageFile({ title: 'Prose' }, text) }),
  );
  site = await serve(folder);
}, 240_000);

afterAll(() => site.close());

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const answer = (page: Page) => page.locator('.answer output').innerText();
const dice = (page: Page) => page.locator('.dice-box li:visible').allTextContents();

async function open(name: string, options: object = phone) {
  const opened = await openPage(`${site.url}calculators/${name}`, { ...options, serviceWorkers: 'block' });
  await opened.page.locator('astro-island[ssr]').waitFor({ state: 'detached' });
  return opened;
}

async function tapFaces(page: Page, roll: string, faces: string) {
  const keys = page.getByRole('group', { name: `Faces for ${roll}` });
  for (const face of faces.split(' ')) await keys.getByRole('button', { name: face, exact: true }).tap();
}

test.each([
  ['d20-with-advantage/?edge=advantage', { Die: '4 17' }, 'Success'],
  ['percentile-roll-with-bonus-dice/', { 'Tens digits': '7 2', Units: '' }, 'Success'],
  ['fate/', { Roll: '+ + 0 +' }, 'Success with style'],
  ['blades-pool/', { Pool: '6 6' }, 'Critical'],
  ['savage-worlds-wild-die/', { 'Trait die': '3', 'Wild die': '6 2' }, 'Success with a raise'],
  ['success-pool-with-glitches/', { Pool: '1 1 1 1 5 6' }, 'Success with a glitch'],
])('a player taps their real dice into %s', async (address, rolls, result) => {
  const { page, errors } = await open(address);
  for (const [roll, faces] of Object.entries(rolls))
    await (faces ? tapFaces(page, roll, faces) : page.getByLabel(roll).fill('9'));
  expect(await answer(page)).toBe(result);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(phone.viewport.width);
  expect(errors).toEqual([]);
});

test('dice say what became of them, can be taken back, and outlast a reload', async () => {
  const { page } = await open('savage-worlds-wild-die/');
  await tapFaces(page, 'Wild die', '6');
  await page.getByText('Enter 1 more die.').first().waitFor();
  expect(await answer(page)).toBe('81.25%');
  await tapFaces(page, 'Wild die', '5');
  await button(page, 'Take back the last die').last().tap();
  await tapFaces(page, 'Wild die', '2');
  await page.reload();
  await expect.poll(() => dice(page)).toEqual(['6 exploded', '2 ', '= 8']);
  await page.evaluate('Math.random = () => 0');
  await button(page, 'Roll').tap();
  expect(
    await page
      .locator('.dice-box input')
      .evaluateAll((all) => all.map((box) => (box as HTMLInputElement).value)),
  ).toEqual(['1', '6 2']);
});

test.each([phone, { ...desk, colorScheme: 'dark' }])(
  'the dice have no accessibility fault',
  async (options) => {
    const { page } = await open('percentile-roll-with-bonus-dice/?tens=7', options);
    expect(await axeViolations(page)).toEqual([]);
    await page.goto(`${site.url}calculators/blades-pool/?rating=0&pool=6+2`);
    await expect.poll(() => dice(page)).toEqual(['6 dropped', '2 ']);
    expect(await axeViolations(page)).toEqual([]);
  },
);

test('only a calculator with single dice loads their script and styles', async () => {
  const loaded = async (name: string) => {
    const { page } = await openPage(undefined, { ...phone, serviceWorkers: 'block' });
    const texts: Promise<string>[] = [];
    page.on('response', (response) => /(\.js|\/)$/.test(response.url()) && texts.push(response.text()));
    await page.goto(site.url + name);
    await page.locator('astro-island[ssr]').waitFor({ state: 'detached' });
    const code = (await Promise.all(texts)).join();
    return ['.dice-box', 'exploded'].map((sign) => code.includes(sign));
  };
  expect(await loaded('calculators/2d6-with-three-bands/')).toEqual([false, false]);
  expect(await loaded('lore/prose/')).toEqual([false, false]);
  expect(await loaded('calculators/fate/')).toEqual([true, true]);
});

test('pools and dice in prose work offline, though neither was opened before', async () => {
  const host = await serve(folder);
  const { page } = await openPage(`${host.url}lore/prose/`);
  await page.getByText(/Save the rest for offline|The whole site is saved/).waitFor();
  await host.close();
  await page.reload();
  expect(await page.locator('span.dice').allTextContents()).toEqual(['d6', '2d6ro<=2', '3d6!kh2']);
  await page.evaluate('{ const draws = [0, 0.99, 0.5]; Math.random = () => draws.shift() }');
  await button(page, '2d6ro<=2').tap();
  expect(await page.locator('.dice-slip').textContent()).toBe('102d6ro<=21 (rerolled), 6, 4');
  await page.goto(`${host.url}calculators/blades-pool/?pool=4+2`);
  await expect.poll(() => answer(page)).toBe('Partial success');
});
