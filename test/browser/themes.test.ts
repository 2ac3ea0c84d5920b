import { cpSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { fontsOf, themes } from '../../src/base/themes.ts';
import { axeViolations, desk, layoutShifts, openPage, phone } from '../support/browser.ts';
import { tempFolder, writeFiles } from '../support/campaign.ts';
import { checkout } from '../support/cli.ts';
import { drawing, photograph } from '../support/pictures.ts';
import { buildSite, serve } from '../support/site.ts';
import { budgets, weighPage } from '../support/budgets.ts';

const small = { ...phone, viewport: { width: 320, height: 640 }, serviceWorkers: 'block' } as const;

// `every-page.test.ts` has the gazette.
describe.each([
  [
    'broadsheet',
    'accent: yellow',
    'h1 { background: url(seal.svg) no-repeat 0 0 / 1px } .calculator { margin: 3px }',
  ],
  ['terminal', '', undefined],
  ['plain', 'accent: #001', undefined],
] as const)('the sample as %s', (theme, accent, stylesheet) => {
  let folder: string;
  let site;
  beforeAll(async () => {
    const content = join(tempFolder(), 'content');
    cpSync(join(checkout, 'content'), content, { recursive: true });
    const look = `theme: ${theme}\n${accent}\nlogo: seal.svg\nbanner: view.jpg\n`;
    writeFiles(content, {
      'campaign.yaml': look + readFileSync(join(content, 'campaign.yaml'), 'utf8'),
      'seal.svg': drawing(),
      'view.jpg': await photograph(1600, 900).jpeg().toBuffer(),
      ...(stylesheet && { 'theme.css': stylesheet }),
    });
    folder = await buildSite(join(content, '..'));
    site = await serve(folder, '/crier/');
  });
  afterAll(() => site.close());

  test('has its own fonts and no others', () => {
    const fonts = readdirSync(join(folder, '_astro')).filter((name) => name.endsWith('.woff2'));
    expect(fonts.map((name) => name.split('.')[0]).sort()).toEqual(
      fontsOf(themes[theme])
        .map(({ file }) => /([^/]+)\.woff2/.exec(file)![1])
        .sort(),
    );
  });

  test.each([
    ['a small phone by day', { ...small, colorScheme: 'light' }],
    ['a desk by night', { ...desk, colorScheme: 'dark', serviceWorkers: 'block' }],
  ] as const)(
    'is accessible and fits %s',
    async (_, reader) => {
      const { page, context, errors } = await openPage(undefined, reader);
      for (const address of [
        '',
        'issues/14.1/',
        'rules/falling/',
        'tracker/',
        'search/?q=falling',
        '404.html',
      ]) {
        await page.goto(site.url + address);
        expect(await axeViolations(page), address).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(
          reader.viewport.width,
        );
      }
      expect(errors).toEqual([]);
      await context.close();
    },
    180_000,
  );

  test('keeps its heaviest issue to the budgets, and nothing in it moves as it loads', async () => {
    const { page, code, fonts } = await weighPage(`${site.url}issues/14.1/`);
    expect(code).toBeLessThanOrEqual(budgets.page);
    expect(fonts).toBeLessThanOrEqual(100_000);
    expect(await layoutShifts(page)).toBe(0);
  });

  test.runIf(stylesheet)('has its stylesheet win, and finds its pictures from any folder', async () => {
    const { page, errors } = await openPage(`${site.url}rules/falling/`, small);
    expect(await page.locator('.calculator').evaluate((box) => getComputedStyle(box).marginTop)).toBe('3px');
    const picture = await page.locator('h1').evaluate((heading) => getComputedStyle(heading).backgroundImage);
    expect(picture).toMatch(/\/crier\/media\/\w+\/seal\.svg/);
    expect(errors).toEqual([]);
  });
});
