import { beforeAll, expect, onTestFinished, test } from 'vitest';
import cases from '../cases/answers.json' with { type: 'json' };
import { holdsAnswer, wordsOnScreen } from '../search/on-screen.ts';
import { axeViolations, openPage, phone } from '../support/browser.ts';
import { makeCampaign, page as pageText } from '../support/campaign.ts';
import { testInEachEngine, type Tab } from '../support/engines/index.ts';
import { keyFor } from '../support/sealed.ts';
import { buildSite, sampleSite, serve } from '../support/site.ts';

const filler = 'The road runs on through quiet country.\n\n'.repeat(30);
const heads = Array.from({ length: 24 }, (_, at) => `Gate${at}`);

const marsh = `${filler}<details>
<summary>Old tales</summary>

The reeds whisper at dusk, or so it is said. A **bittern** once [[Odo|spoke]] to a miller, & he fled! Nobody believed him at the time.

</details>

${filler}| Barge | ${heads.join(' | ')} | Toll |
|${' --- |'.repeat(heads.length + 2)}
| Heron |${' 0 |'.repeat(heads.length)} 17 groats |
| Otter |${' 0 |'.repeat(heads.length)} 23 groats |

${filler}\`\`\`statblock
name: Bog Hag
weakness: Rowan berries
\`\`\`

${filler}<Map src="marsh.svg" alt="A causeway between two meres">
<Pin x="20" y="30" label="Eel traps" />
</Map>

${filler}> [!infobox]
> **Warden:** Mistress Quill

${filler}`;

const files = {
  'lore/marsh.md': pageText({ title: 'The Marsh' }, marsh),
  'lore/marsh.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300"></svg>',
  'lore/odo.md': pageText({ title: 'Odo' }, 'A miller.'),
};
const sites = { open: '', sealed: '', key: '' };

beforeAll(async () => {
  // With a web font, Back may restore the scrolling a few pixels from where it was.
  const theme = `* { font-family: serif !important }
.masthead { position: sticky; top: 0; z-index: 3; background: var(--paper) }`;
  sites.open = await buildSite(makeCampaign({ ...files, 'theme.css': theme }));
  const settings = 'title: Fens\nurl: https://fens.example/\nreaders: [Anna]\nprivate: yes\n';
  const root = makeCampaign({ ...files, 'campaign.yaml': settings });
  sites.key = keyFor(root, 'Anna');
  sites.sealed = await buildSite(root);
}, 900_000);

async function host(folder: string) {
  const site = await serve(folder, '/our table/');
  onTestFinished(site.close);
  return site;
}

async function follow(tab: Tab, query: string) {
  await tab.expectValue(() => document.readyState).toBe('complete');
  await tab.click('[data-search]');
  await tab.type(query);
  await tab.expectValue(() => location.hash).toContain(query.replaceAll(' ', '+'));
  await tab.click('[aria-busy=false] [aria-label="Search results"] a');
}

const marked = () => [...document.querySelectorAll('.found')].map((mark) => mark.textContent).join('');

async function expectLanding(tab: Tab, mark: string, seen = mark) {
  await tab.expectValue(marked).toContain(mark);
  await tab.expectValue(wordsOnScreen).toContain(seen);
}

testInEachEngine('a result lands on its answer, from another page or the same one', async (tab) => {
  const site = await host(sites.open);
  await tab.goto(`${site.url}lore/odo/`);
  await follow(tab, 'bittern');
  await expectLanding(tab, 'bittern');
  await tab.expectValue(marked).toBe('A bittern once spoke to a miller, & he fled!');

  await follow(tab, 'otter toll');
  await expectLanding(tab, 'Otter', '23 groats');
  await tab.expectValue(marked).not.toContain('bittern');
  await follow(tab, 'hag weakness');
  await expectLanding(tab, 'Rowan berries');
  await follow(tab, 'causeway');
  await expectLanding(tab, 'Eel traps');
  await follow(tab, 'warden');
  await expectLanding(tab, 'Mistress Quill');

  // Back from another page keeps the reader's own place, and Back again returns to the results.
  await tab.evaluate(() => dispatchEvent(new Event('wheel')) && scrollTo(0, 500));
  await tab.goto(`${site.url}lore/odo/`);
  await tab.evaluate(() => void setTimeout(() => history.back()));
  await tab.expectValue(marked).toContain('Mistress Quill');
  await tab.expectValue(() => scrollY).toBe(500);
  await tab.evaluate(() => history.back());
  await tab.click('dialog[open] [aria-busy=false] [aria-label="Search results"] a');
  await expectLanding(tab, 'Mistress Quill');
});

testInEachEngine('a result lands on its answer on a sealed site', async (tab) => {
  const site = await host(sites.sealed);
  await tab.goto(`${site.url}#${sites.key}`);
  await tab.expectText('.reader').toContain('Anna');
  await follow(tab, 'bittern');
  await expectLanding(tab, 'bittern');
  const address = await tab.evaluate(() => location.hash);
  await tab.goto(`${site.url}#/lore/marsh/${address.replace(/#|%(?=2[35])/g, encodeURIComponent)}`);
  await expectLanding(tab, 'bittern');
});

test.each([
  ['#at=row-otter&text=Words+since+removed', 'Otter'],
  ['#at=gone&text=%E0%A4%Az&from=x&column=-4', ''],
  ['#at=', ''],
])('the outdated or damaged link %s does no harm', async (hash, mark) => {
  const site = await host(sites.open);
  const { page, context, errors } = await openPage(`${site.url}lore/marsh/${hash}`);
  onTestFinished(() => context.close());
  await page.waitForLoadState('networkidle');
  expect((await page.evaluate(marked)).slice(0, 5)).toBe(mark);
  expect(await axeViolations(page)).toEqual([]);
  expect(errors).toEqual([]);
});

test("a calculator's own row is marked only once the calculator is used", async () => {
  const site = await host(await sampleSite());
  const { page, context } = await openPage(`${site.url}rules/helmets/#at=row-iron-helm`);
  onTestFinished(() => context.close());
  const inUse = page.locator('tr[aria-current] > th');
  const stripe = () => inUse.evaluate((cell) => getComputedStyle(cell).boxShadow);
  await page.locator('tr.found').waitFor();
  await page.mouse.wheel(0, 1);
  await page.locator('.calculator').scrollIntoViewIfNeeded();
  await expect.poll(stripe).toBe('none');
  await page.locator('.calculator select').first().selectOption({ index: 1 });
  await expect.poll(stripe).toContain('inset');
});

test('one tap shows the answer on a phone for each of the ten hard questions', async () => {
  const site = await host(await sampleSite());
  const { page, context, errors } = await openPage(undefined, { ...phone, serviceWorkers: 'block' });
  onTestFinished(() => context.close());
  const missed: string[] = [];
  for (const { q, answer } of cases) {
    await page.goto(`${site.url}search/?q=${encodeURIComponent(q)}`);
    await page.locator('[aria-busy=false] [aria-label="Search results"] a').first().tap();
    await page.locator('.found').first().waitFor();
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    if (!holdsAnswer(await page.evaluate(wordsOnScreen), answer)) missed.push(q);
  }
  expect(missed).toEqual([]);
  expect(errors).toEqual([]);
});
