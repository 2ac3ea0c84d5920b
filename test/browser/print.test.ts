import { getDocumentProxy } from 'unpdf';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { desk, openPage } from '../support/browser.ts';
import { makeCampaign, page as file } from '../support/campaign.ts';
import { drawing } from '../support/pictures.ts';
import { buildSite, serve } from '../support/site.ts';

const prose = (lines: number) => 'The road goes on.\n\n'.repeat(lines);
const table = (columns: number, rows: number, word = 'cell') =>
  [word, '-', ...Array(rows).fill(word)].map((cell) => `|${`${cell}|`.repeat(columns)}`).join('\n');
const diagram = `\`\`\`\nWest${'-'.repeat(110)}East\n\`\`\``;

// Texts of many lengths bring a heading to every height of a page, with each kind of block after it.
const openings = [prose(1), table(6, 6), table(2, 8), `> [!note]\n> ${'A long note. '.repeat(30)}`];
const parts = Array.from(
  { length: 48 },
  (_, index) => `${openings[index % 4]}\n\n${prose(3 + ((index * 7) % 23))}`,
);

const files = {
  'campaign.yaml':
    'title: The Gazette\nnotice: All rights reserved.\nglossary: { FT: Fatigue, PC: [Perception, Player character], WP: Willpower }',
  'issues/1.md': file(
    { title: 'Long' },
    parts.map((part, index) => `## Heading ${index}\n\n${part}`).join('\n'),
  ),
  'issues/2.md': file(
    { title: 'Short' },
    `## Recap

The PCs lose 1d6 FT at [[Odo]], and one PC more.

<Map src="vale.svg" alt="The vale">
<Pin x="90" y="90" to="Odo" />
<Pin x="10" y="10" label="Oak" />
</Map>

<details><summary>The toll</summary>Threepence.</details>

## Wide

| Boat | Crew |
|-|-|
| Punt | One |

${table(12, 2, 'Downstream')}

${diagram}`,
  ),
  'issues/vale.svg': drawing(),
  'lore/odo.md': file({ title: 'Odo' }, 'A miller.'),
  ...Object.fromEntries(
    parts.map((part, index) => [
      `rules/${index}.md`,
      file(
        { title: `Heading ${index}`, category: `Heading ${Math.floor(index / 1.5)}`, author: 'Ann' },
        part,
      ),
    ]),
  ),
};

let site;
beforeAll(async () => (site = await serve(await buildSite(makeCampaign(files)))));
afterAll(() => site?.close());

const open = (address, options = {}) =>
  openPage(site.url + address, { ...desk, serviceWorkers: 'block', ...options });

/** Each printed page's runs of text, placed in points from its bottom left corner. */
async function print(page, format = 'A4') {
  const pdf = await getDocumentProxy(new Uint8Array(await page.pdf({ format })));
  const sheets = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const sheet = await pdf.getPage(number);
    const runs = (await sheet.getTextContent()).items
      .map(({ str, width, transform: [, , , , x, y] }) => ({ text: str.trim(), x, y, right: x + width }))
      .filter(({ text, y }) => text && y > 45);
    sheets.push({ runs, width: sheet.view[2] });
  }
  return sheets;
}

const wordsOf = (sheets) => sheets.flatMap(({ runs }) => runs.map(({ text }) => text)).join(' ');

describe.each(['A4', 'Letter'])('on %s', (format) => {
  test.each(['rulebook/', 'issues/1/'])(
    'no heading of /%s is left at the foot of a page or column',
    async (address) => {
      const { page } = await open(address);
      await page.addStyleTag({ content: 'nav { display: none }' });
      const sheets = await print(page, format);
      const headings = sheets.flatMap(({ runs, width }) =>
        runs
          .filter(({ text }) => text.includes('Heading'))
          .map(({ text, x, y }) => ({
            text,
            isFollowed: runs.some(
              (run) => run.y < y && run.x < width / 2 === x < width / 2 && /road|cell|note/.test(run.text),
            ),
          })),
      );
      expect(
        sheets
          .at(-1)
          .runs.map(({ text }) => text)
          .join(),
      ).toMatch(/road.*All rights reserved/);
      expect(headings.length).toBeGreaterThanOrEqual(parts.length);
      expect(headings.filter(({ isFollowed }) => !isFollowed)).toEqual([]);
    },
  );

  test('a very wide table and a diagram fit the paper, unbroken', async () => {
    const sheets = await print((await open('issues/2/')).page, format);
    expect(wordsOf(sheets).match(/Downstream/g)).toHaveLength(36);
    expect(wordsOf(sheets)).toMatch(/West-{110}East/);
    for (const { runs, width } of sheets) expect(runs.filter(({ right }) => right > width - 40)).toEqual([]);
  });

  test('the front page is one sheet, without its buttons', async () => {
    const sheets = await print((await open('')).page, format);
    expect(sheets).toHaveLength(1);
    expect(wordsOf(sheets)).toContain('Short');
    expect(wordsOf(sheets)).not.toMatch(
      /Read the whole|The rulebook|All issues|All the lore|Whole map|Search/,
    );
  });
});

test('paper has a key to the abbreviations on it, or without script explains each in place', async () => {
  const { page } = await open('issues/2/');
  expect(await page.getByText('Fatigue').isVisible()).toBe(false);
  expect(wordsOf(await print(page))).toMatch(/FT: Fatigue PC: Perception, or Player character/);
  expect(wordsOf(await print(page))).not.toContain('Willpower');
  const plain = await open('issues/2/', { javaScriptEnabled: false });
  expect(wordsOf(await print(plain.page))).toMatch(/FT ?\(Fatigue\)/);
});

describe('print is the same after the reader has', () => {
  const press = (page, name) => page.getByRole('button', { name }).first().click();
  async function picture(page) {
    await page.emulateMedia({ media: 'print' });
    await page.evaluate(() =>
      Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())]),
    );
    const shot = await page.screenshot({ clip: { x: 0, y: 0, width: 1280, height: 3000 }, fullPage: true });
    await page.emulateMedia({ media: 'screen' });
    return shot;
  }

  test.each([
    [
      'zoomed a map',
      'issues/2/',
      async (page) => (await page.locator('a.pin').press('+'), press(page, 'Zoom in')),
    ],
    ['opened a tip', 'issues/2/', (page) => page.getByText('FT', { exact: true }).first().click()],
    [
      'rolled dice',
      'issues/2/',
      async (page) => (await press(page, '1d6'), page.locator('.dice-slip').waitFor()),
    ],
    ['unfolded a passage', 'issues/2/', (page) => page.getByText('The toll').press('Enter')],
    ['followed a link to a row', 'issues/2/', (page) => page.evaluate(() => (location.hash = 'row-punt'))],
    ['followed a link to a heading', 'issues/2/', (page) => page.evaluate(() => (location.hash = 'wide'))],
    [
      'scrolled a table',
      'issues/2/',
      (page) =>
        page
          .locator('[data-wide]')
          .first()
          .evaluate((frame) => frame.scrollTo(300, 0)),
    ],
    ['chosen night', 'issues/2/', (page) => press(page, /night/)],
    ['opened the menu', 'issues/2/', (page) => press(page, 'More')],
    [
      'opened search',
      'issues/2/',
      async (page) => (await page.keyboard.press('/'), page.getByRole('dialog').waitFor()),
    ],
    ['filtered the screen', 'screen/', (page) => page.getByLabel('Find', { exact: true }).fill('zeppelin')],
    [
      'come back to changed rules',
      'rules/',
      async (page) => {
        await page.evaluate(() => (sessionStorage['questcrier:/:rules-seen'] = '{}'));
        await page.reload();
        await page.getByText('since your last visit').click();
      },
    ],
  ])('%s', async (_, address, act) => {
    const { page, context } = await open(address);
    // Whether a font comes in time is chance, so none comes.
    await page.route('**/*.woff2', (route) => route.abort());
    await page.reload();
    const before = await picture(page);
    await act(page);
    expect((await picture(page)).equals(before)).toBe(true);
    await context.close();
  });
});
