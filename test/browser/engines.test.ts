import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, onTestFinished } from 'vitest';
import { stored } from '../site/stored/index.ts';
import { tempFolder } from '../support/campaign.ts';
import { testInEachEngine, type Tab } from '../support/engines/index.ts';
import { sampleSite, serve } from '../support/site.ts';

let folder: string;
beforeAll(async () => void (folder = await sampleSite()));

async function search(tab: Tab, query: string, address: string) {
  await tab.expectValue(() => document.readyState).toBe('complete');
  await tab.click('[data-search]');
  await tab.type(query);
  // The list is drawn anew for each key until then.
  await tab.click(`[aria-busy=false] [aria-label="Search results"] a[href*="${address}"]`);
  await tab.expectValue(() => location.pathname).toContain(address);
}

async function fall(tab: Tab, feet: string, damage: RegExp) {
  await tab.click('input[name=height]');
  await tab.type(feet);
  await tab.expectText('output[name=damage]').toMatch(damage);
}

testInEachEngine(
  'a player reads, searches, calculates, imports a character and goes offline',
  async (tab) => {
    const site = await serve(folder, '/games/our table/');
    onTestFinished(site.close);

    await tab.goto(`${site.url}issues/14/`);
    await tab.click('main a[href$="lore/amar-das/"]');
    await tab.expectText('h1').toBe('Amar Das');

    await search(tab, 'falling', 'rules/falling/');
    await fall(tab, '50', /^10\b/);

    const file = join(tempFolder(), 'party.json');
    writeFileSync(file, JSON.stringify({ ...JSON.parse(stored('characters-1')), active: '1' }));
    await tab.goto(`${site.url}character/`);
    await tab.expectText('main').toContain('Import');
    await tab.expectValue(() => document.querySelectorAll('astro-island[ssr]').length).toBe(0);
    await tab.upload('input[type=file]', file);
    await tab.expectText('main').toContain('Aldric');
    // By the time this is said the page has scrolled to its notice, which would take the button from under the mouse.
    await tab.expectText('.announcer').toContain('Aldric');

    await tab.click('.offline button');
    await tab.expectText('.offline').toContain('The whole site is saved');
    await site.close();

    await tab.goto(`${site.url}calculators/initiative/`);
    await tab.expectText('output[name=base]').toBe('27');
    await tab.goto(`${site.url}issues/4/`);
    await search(tab, 'amar das', 'lore/amar-das/');
    await tab.expectText('h1').toBe('Amar Das');
    await tab.goto(`${site.url}rules/falling/`);
    await fall(tab, '30', /^6\b/);
  },
);

testInEachEngine('clicking a number box and typing replaces its number', async (tab) => {
  const site = await serve(folder);
  onTestFinished(site.close);
  await tab.goto(`${site.url}calculators/falling/`);
  for (const [name, text] of [
    ['height', '125'],
    ['agility', '9'],
    ['height', '45'],
  ]) {
    await tab.click(`input[name=${name}]`);
    await tab.type(text);
  }
  await tab.expectValue(() => location.search).toBe('?height=45&agility=9');
});
