import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { translations } from '../../src/language/translator.ts';
import { englishLeft } from '../language/english-left.ts';
import { openPage, phone } from '../support/browser.ts';
import { budgets, weighCalculator, weighPage } from '../support/budgets.ts';
import { tempFolder } from '../support/campaign.ts';
import { checkout } from '../support/cli.ts';
import { buildSite, everyFile, serve } from '../support/site.ts';

describe.each(Object.keys(translations))('the DragonQuest campaign with lang: %s', (lang) => {
  const root = tempFolder();
  let site: Awaited<ReturnType<typeof serve>>;

  beforeAll(async () => {
    for (const name of ['content', 'public'])
      cpSync(join(checkout, name), join(root, name), { recursive: true });
    appendFileSync(join(root, 'content/campaign.yaml'), `lang: ${lang}\n`);
    site = await serve(await buildSite(root));
  });
  afterAll(() => site.close());

  test('shows no English of ours', () => {
    const content = [...everyFile(join(root, 'content'))].flatMap(([name, text]) =>
      /\.(mdx?|yaml)$/.test(name) ? text : [],
    );
    expect(englishLeft(everyFile(join(root, 'dist')), content.join('\n'), lang)).toEqual([]);
  });

  test('keeps to the budgets', async () => {
    expect((await weighPage(`${site.url}issues/14/`)).code).toBeLessThanOrEqual(budgets.page);
    expect((await weighCalculator(`${site.url}issues/14/`)).size).toBeLessThanOrEqual(budgets.calculator);
  });

  test('fits a narrow phone', async () => {
    const { page, errors } = await openPage(undefined, { ...phone, viewport: { width: 320, height: 640 } });
    for (const address of [
      '',
      'rules/',
      'calculators/falling/',
      'tracker/',
      'character/',
      'screen/',
      'archive/',
    ]) {
      await page.goto(site.url + address);
      const overflowing = await page.evaluate(() =>
        [document.documentElement, ...document.querySelectorAll('.site-nav > *, main button')]
          .filter((element) => element.scrollWidth > Math.min(320, element.clientWidth + 1))
          .map((element) => element.textContent.slice(0, 40)),
      );
      expect([address, overflowing]).toEqual([address, []]);
    }
    expect(errors).toEqual([]);
  });
});
