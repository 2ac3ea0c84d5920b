import type { Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { axeViolations, openPage, phone } from '../support/browser.ts';
import { sampleSite, serve } from '../support/site.ts';

let site: Awaited<ReturnType<typeof serve>>;

beforeAll(async () => {
  site = await serve(await sampleSite(), 'dq');
});

afterAll(() => site.close());

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const prompt = (page: Page) => expect.poll(() => page.locator('.controls p').textContent());

async function addFigures(page: Page, name: string, base: number, side: string, count = 1) {
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Base initiative').fill(String(base));
  const add = button(page, `Add to ${side} side`);
  await add.tap({ trial: true });
  const { x, y } = (await add.boundingBox())!;
  for (let each = 0; each < count; each++) await page.touchscreen.tap(x + 30, y + 20);
}

test('eight figures are run from one spot, through a reload and an undo', async () => {
  const { page, errors } = await openPage(`${site.url}tracker/`);
  await button(page, 'Add to our side').tap();
  await page.getByText('Enter a whole number from 0 to 200.').waitFor();
  await addFigures(page, 'Aldric', 25, 'our');
  await addFigures(page, 'Porter', 12, 'our', 3);
  await addFigures(page, 'Scout', 30, 'their');
  await addFigures(page, 'Orc', 22, 'their', 3);
  for (const name of ['Engaged: Aldric', 'Engaged: Orc', 'Withdraw: Aldric']) await button(page, name).tap();
  await page.getByLabel('Our die').fill('6');
  await prompt(page).toBe('Check the leaders’ rolls.');
  await page.getByLabel('Our leader').selectOption('1');
  await page.getByLabel('Their die').fill('5');
  await page.getByRole('heading', { name: '7 against 5: Our side +2' }).waitFor();

  const { x, y } = (await button(page, 'Next').boundingBox())!;
  const goOn = async () => {
    await page.locator('.controls .primary').tap({ trial: true });
    await page.touchscreen.tap(x + 30, y + 20);
  };
  for (const name of ['Aldric', 'Orc', 'Scout']) {
    await prompt(page).toBe(`Now: ${name}`);
    await goOn();
  }
  await prompt(page).toBe('Now: Aldric (open to a free attack at −20%)');
  await button(page, 'Flees: Aldric').tap();
  await page.reload();
  await prompt(page).toBe('Now: Aldric (open to a free attack, no penalty)');
  await button(page, 'Undo').tap();
  await prompt(page).toBe('Now: Aldric (open to a free attack at −20%)');
  expect(await axeViolations(page)).toEqual([]);

  for (const words of [
    'Now: Orc 2 and Orc 3, simultaneously',
    'Now: Porter and Porter 2 and Porter 3, simultaneously',
    'Turn 1 is over.',
    'Turn 2: roll, or type the leaders’ dice.',
    'Now: Orc',
  ]) {
    await goOn();
    await prompt(page).toBe(words);
  }
  expect(errors).toEqual([]);
});

test('a figure is marked, changed and taken out by keyboard', async () => {
  const { page, errors } = await openPage(`${site.url}tracker/`);
  await addFigures(page, 'Orc', 22, 'their');
  for (const label of ['Our die', 'Their die']) await page.getByLabel(label).fill('3');
  await button(page, 'Engaged: Orc').press('Enter');
  await page
    .getByRole('list', { name: 'Engaged', exact: true })
    .locator('[aria-pressed=true]:focus')
    .waitFor();
  await button(page, 'Orc Theirs').press('Enter');
  const dialog = page.getByRole('dialog', { name: 'Orc' });
  await dialog.getByLabel('Base initiative').fill('17');
  expect(await axeViolations(page)).toEqual([]);
  await page.keyboard.press('Enter');
  await page.getByRole('listitem').getByText('17').waitFor();
  await page.keyboard.press('Enter');
  await button(page, 'Out of the fight').press('Enter');
  await button(page, 'Bring back Orc').press('Enter');
  await button(page, 'Orc Theirs').waitFor();
  expect(errors).toEqual([]);
});

async function middleOf(control: Locator): Promise<[number, number]> {
  await control.tap({ trial: true });
  const { x, y, width, height } = (await control.boundingBox())!;
  return [x + width / 2, y + height / 2];
}

/** Taps from inside the page, so that a slow machine puts no delay between the two. */
async function doubleTap(page: Page, control: Locator) {
  await page.evaluate(
    async ([x, y]) => {
      for (let tap = 0; tap < 2; tap++) {
        document.elementFromPoint(x, y)?.closest('button')?.click();
        await new Promise((next) => setTimeout(next));
      }
    },
    await middleOf(control),
  );
}

const rows = (page: Page) => page.locator('.who > span:first-child').allTextContents();
const pressed = (page: Page) =>
  page.locator('[aria-pressed=true]').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));

test('marking who is engaged moves nobody before the roll, and a double tap never reaches another row', async () => {
  const { page } = await openPage(`${site.url}tracker/`);
  await addFigures(page, 'Scout', 30, 'our');
  await addFigures(page, 'Orc', 22, 'their', 2);
  const before = await middleOf(button(page, 'Engaged: Orc 2'));
  await page.touchscreen.tap(...before);
  expect(await pressed(page)).toEqual(['Engaged: Orc 2']);
  expect(await middleOf(button(page, 'Engaged: Orc 2'))).toEqual(before);
  await page.touchscreen.tap(...before);
  expect(await pressed(page)).toEqual([]);

  await button(page, 'Roll initiative').tap();
  await doubleTap(page, button(page, 'Engaged: Orc 2'));
  expect(await pressed(page)).toEqual(['Engaged: Orc 2']);
});

test('a double tap on the big button never does the next thing', async () => {
  const { page } = await openPage(`${site.url}tracker/`);
  await addFigures(page, 'Orc', 22, 'their');
  for (const [name, words] of [
    ['Roll initiative', 'Now: Orc'],
    ['Next', 'Turn 1 is over.'],
    ['Next turn', 'Turn 2: roll, or type the leaders’ dice.'],
  ]) {
    await doubleTap(page, button(page, name));
    expect(await page.locator('.controls p').textContent()).toBe(words);
  }
});

test('a double tap neither reaches into the dialog, nor through it to the big button', async () => {
  const { page } = await openPage(`${site.url}tracker/`);
  await addFigures(page, 'Orc', 22, 'their');
  await doubleTap(page, button(page, 'Orc Theirs'));
  await doubleTap(page, button(page, 'Save'));
  expect(await page.getByRole('dialog').count()).toBe(0);
  expect(await rows(page)).toEqual(['Orc']);
  await prompt(page).toBe('Turn 1: roll, or type the leaders’ dice.');
});

test('Enter adds to the side last used, and every button of the dialog keeps what was typed', async () => {
  const { page, errors } = await openPage(`${site.url}tracker/`);
  await addFigures(page, 'Orc', 22, 'their');
  await page.getByLabel('Name').fill('Wolf');
  await page.keyboard.press('Enter');
  await button(page, 'Wolf Theirs').tap();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('orc');
  await dialog.getByLabel('Base initiative').fill('x');
  await button(page, 'Change sides').tap();
  await dialog.getByLabel('Base initiative').fill('31');
  await button(page, 'Change sides').tap();
  expect(await page.locator('.tracker li').first().textContent()).toMatch(/^31orc 2 Ours/);
  await button(page, 'Orc Theirs').tap();
  await dialog.getByLabel('Name').fill('Chief');
  await button(page, 'Out of the fight').tap();
  await button(page, 'Bring back Chief').tap();
  expect(await rows(page)).toEqual(['orc 2', 'Chief']);
  expect(errors).toEqual([]);
});

test('on a small phone, ten figures and a long name leave the dice and whoever acts in view', async () => {
  const { page } = await openPage(`${site.url}tracker/`, { ...phone, viewport: { width: 320, height: 568 } });
  await addFigures(page, 'Bartholomew-of-the-Western-Marches’Grandnephew', 40, 'our');
  for (let base = 1; base < 10; base++) await addFigures(page, 'Orc', base, 'their');
  await button(page, 'Engaged: Bartholomew-of-the-Western-Marches’Grandnephew').tap();
  const isInView = (selector: string) =>
    page
      .locator(selector)
      .first()
      .evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
  expect((await page.locator('.who').first().boundingBox())!.width).toBeGreaterThan(200);
  await page.getByLabel('Our die').press('ArrowUp');
  await page.getByLabel('Their die').press('ArrowUp');
  for (let figure = 0; figure < 10; figure++) {
    await button(page, 'Next').tap();
    if (figure < 9) await expect.poll(() => isInView('li[aria-current]')).toBe(true);
    expect([await isInView('#ours-roll'), await isInView('#theirs-roll')]).toEqual([true, true]);
  }
  await button(page, 'Next turn').tap();
  await expect.poll(() => isInView('.tracker li')).toBe(true);
  expect(await isInView('#ours-roll')).toBe(true);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
});

test('on a small phone a row’s notes break between words, and a double tap selects none', async () => {
  const { page } = await openPage(`${site.url}tracker/`, { ...phone, viewport: { width: 320, height: 568 } });
  for (let orc = 0; orc < 4; orc++) await addFigures(page, 'Orc', 20, 'their');
  for (const name of ['Orc', 'Orc 2']) await button(page, `Engaged: ${name}`).tap();
  await button(page, 'Roll initiative').dblclick({ delay: 50 });
  expect(await page.evaluate('String(getSelection())')).toBe('');
  const linesOfWord = await page.locator('.who small').evaluateAll((notes) =>
    notes.map((note) => {
      const word = new Range();
      word.selectNodeContents(note.firstChild!);
      word.setStart(note.firstChild!, note.textContent.indexOf('simultaneous'));
      return note.scrollWidth > note.clientWidth ? 'spills' : word.getClientRects().length;
    }),
  );
  expect(linesOfWord).toEqual([1, 1, 1, 1]);
});
