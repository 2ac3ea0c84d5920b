import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { axeViolations, openPage } from '../support/browser.ts';
import { makeCampaign, page as file } from '../support/campaign.ts';
import { buildSite, everyFile, serve } from '../support/site.ts';

const table = (roll) => `| River | Roll |\n|-|-|\n| Swift | ${roll} |`;
const files = {
  'campaign.yaml': 'title: The Test Gazette\nglossary:\n  PC: [Perception, Player character]',
  'rules/ford.mdx': file(
    { title: 'Fords', issue: '1', category: 'Travel' },
    `## Wading\n\nWade in.[^1]\n\n${table(5)}\n\n[^1]: Slowly.`,
  ),
  'rules/ford-2.mdx': file(
    { title: 'Fords', revises: 'ford', issue: '2', change: 'Spring floods.' },
    `## Wading\n\nWade in.[^1] <Secret>zqeels</Secret>\n\n${table(9)}\n\n[^1]: Slowly.`,
  ),
  'rules/ford-3.mdx': file(
    { title: 'Fords', revises: 'ford', issue: '3', change: 'zqnote', draft: true },
    'zqdraft',
  ),
  'rules/swim.mdx': file({ title: 'Swimming', issue: '2' }, '## Wading\n\nKick.[^1]\n\n[^1]: Hard.'),
  'rules/toll.mdx': file({ title: 'Tolls', issue: '1' }, 'Pay a penny.'),
  'rules/toll-2.mdx': file({
    title: 'Tolls',
    revises: 'toll',
    issue: '2',
    repealed: true,
    change: 'The bridge fell.',
  }),
  ...Object.fromEntries(
    Array.from({ length: 21 }, (_, index) => [
      `issues/${index + 1}.mdx`,
      file(
        { title: `Week ${index + 1}`, gameDate: `May ${index + 1}` },
        '## Recap\n\nWe walked. <Secret>zqspy</Secret>\n\n## Rumors\n\n### Wolves\n\nMany.\n\n## Letters\n\n<Secret>zqletter</Secret>',
      ),
    ]),
  ),
};

let folder, site;
const open = (address) => openPage(site.url + address);

beforeAll(async () => {
  folder = await buildSite(makeCampaign(files));
  site = await serve(folder, 'gazette');
});
afterAll(() => site?.close());

test('no view holds anything withheld', () => {
  const published = everyFile(folder);
  expect(published.has('rules/ford/2/index.html')).toBe(true);
  expect(
    [...published].filter(
      ([name, text]) => /zq(eels|note|draft|spy|letter)/.test(text) || /ford\/3|letters/.test(name),
    ),
  ).toEqual([]);
});

test.each([
  'rules/',
  'rulebook/',
  'rules/ford/1/',
  'rules/ford/history/',
  'departments/',
  'departments/rumors/',
  'chronicle/',
  'glossary/',
])('%s is accessible, fits a phone, and has anchors that are unique and lead somewhere', async (address) => {
  const { page, errors } = await open(address);
  const found = await page.evaluate(() => ({
    width: document.documentElement.scrollWidth,
    ids: [...document.querySelectorAll('[id]')].map(({ id }) => id),
    anchors: [...document.querySelectorAll('a[href^="#"]')].map(({ hash }) => hash.slice(1)),
  }));
  expect(found.width).toBe(390);
  expect(found.ids).toEqual([...new Set(found.ids)]);
  expect(found.ids).toEqual(expect.arrayContaining(found.anchors));
  expect([...(await axeViolations(page)), ...errors]).toEqual([]);
});

test('an empty campaign has every view, each saying that it is empty', async () => {
  const published = everyFile(await buildSite(makeCampaign()));
  for (const view of ['rules', 'rulebook', 'departments', 'chronicle', 'glossary']) {
    expect(published.get(`${view}/index.html`), view).toMatch(/<p class="lede">[^<]*\byet\b/);
  }
});

describe('rules', () => {
  test('a reader goes from an old version to what changed', async () => {
    const { page } = await open('rules/ford/1/');
    expect(await page.locator('.notice').innerText()).toContain(
      'This rule has since been revised (Issue 2).',
    );
    await page.getByRole('link', { name: /^History/ }).click();
    await page.waitForURL(`${site.url}rules/ford/history/**`);
    await page.getByText('Spring floods.').waitFor();
    expect(await page.locator('td del, td ins').allTextContents()).toEqual(['5', '9']);
  });

  test('the printed rulebook has only what is in force', async () => {
    const { page } = await open('rulebook/');
    expect(await page.locator('main h3').allInnerTexts()).toEqual(['1.1 Fords', '2.1 Swimming']);
    expect(await page.locator('td').allInnerTexts()).toEqual(['9']);
  });

  test('a returning reader sees what changed, for the whole visit, and nothing moves', async () => {
    const { page, context } = await open('rules/');
    const top = (tab) => tab.locator('#_news').evaluate((news) => news.offsetTop);
    expect(await page.locator('[data-news]').count()).toBe(0);
    await page.evaluate(() => {
      const key = 'questcrier:/gazette/:rules-seen';
      localStorage[key] = JSON.stringify({ ford: 'older', toll: 'older' });
    });

    const later = await context.newPage();
    await later.goto(`${site.url}rules/`);
    await later.reload();
    expect(await top(later)).toBe(await top(page));
    await later.getByText('3 changes since your last visit').click();
    expect(await later.locator('details li').allInnerTexts()).toEqual([
      'Fords (changed)',
      'Swimming (new)',
      'Tolls (repealed)',
    ]);

    const next = await context.newPage();
    await next.goto(`${site.url}rules/`);
    expect(await next.locator('[data-news]').count()).toBe(0);
  });

  test('blocked storage costs only the marks', async () => {
    const { page, errors } = await openPage();
    await page.addInitScript(() => {
      for (const name of ['localStorage', 'sessionStorage']) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Blocked', 'SecurityError');
          },
        });
      }
    });
    await page.goto(`${site.url}rules/`);
    expect(await page.locator('.standing').innerText()).toContain('2 rules in force');
    expect(errors).toEqual([]);
  });
});

test('the chronicle counts days across its pages', async () => {
  const { page } = await open('chronicle/');
  await page.getByRole('link', { name: 'Skip to the latest' }).click();
  await page.waitForURL(`${site.url}chronicle/2/#_issue-21`);
  expect(await page.locator('.gap').allInnerTexts()).toEqual(['1 day later, if in the same year']);
});
