import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import { chromiumOptions } from '../support/chromium.ts';
import { diceRules } from '../support/dice-rules.ts';
import { host, onPhone, pageLoad, saveTimes, searchTimes } from './browser.ts';
import { keyToPaint } from './calculator.ts';
import { generatePages, writeCampaign } from './campaign.ts';
import { deskTimes } from './desk.ts';
import { median, serveNode, timeNode } from './process.ts';
import { makePrivate, pageOpening, withPassages } from './sealed.ts';
import { badSignalTimes } from './signal.ts';
import { installStarlight, writeStarlight } from './starlight.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string', default: '3' },
    seed: { type: 'string', default: '1' },
    pages: { type: 'string', default: '1000' },
    alone: { type: 'boolean' },
  },
});
const [runs, seed] = [Number(values.runs), Number(values.seed)];
const work = realpathSync(mkdtempSync(join(tmpdir(), 'questcrier-bench-')));
const launcher = fileURLToPath(new URL('../../src/cli/launcher.js', import.meta.url));
const large = generatePages(1000, seed);

const ours = {
  root: join(work, 'questcrier'),
  program: launcher,
  source: 'content',
  write(pages) {
    rmSync(ours.root, { recursive: true, force: true });
    writeCampaign(ours.root, pages);
  },
  search: { button: '[data-search]', input: 'input[name=q]', result: '[aria-label="Search results"] > li' },
};
const starlight = {
  root: join(work, 'starlight'),
  program: 'node_modules/astro/bin/astro.mjs',
  source: 'src/content/docs',
  write: (pages, options) => writeStarlight(starlight.root, pages, options),
  search: {
    button: 'site-search [data-open-modal]',
    input: 'site-search input',
    result: '.pagefind-ui__result',
  },
};
const both = values.alone ? [ours] : [ours, starlight];

async function repeat(times: number, measure) {
  const all = [];
  for (let run = 0; run < times; run++) all.push(await measure());
  return Object.fromEntries(Object.keys(all[0]).map((key) => [key, median(all.map((each) => each[key]))]));
}

async function each(sites, measure) {
  const results = [];
  for (const site of sites) results.push(await measure(site));
  return results;
}

function row(name: string, results, key: string, unit: string, digits = 0) {
  const [first, second] = results.map((result) => result[key]);
  const cell = (value) => (value === undefined ? '' : `${value.toFixed(digits)} ${unit}`.trim());
  console.log(
    `| ${name} | ${cell(first)} | ${cell(second)} | ${second ? `${(first / second).toFixed(2)}×` : ''} |`,
  );
}

function coldBuild(site, pages, times: number, options?) {
  site.write(pages, options);
  return repeat(times, () => {
    for (const cache of ['dist', '.astro', '.questcrier', 'node_modules/.astro', 'node_modules/.vite']) {
      rmSync(join(site.root, cache), { recursive: true, force: true });
    }
    return timeNode([site.program, 'build'], site.root);
  });
}

const command = (...args: string[]) => repeat(runs, () => timeNode([launcher, ...args], ours.root));

const parts = {
  async build() {
    const small = await each(both, (site) => coldBuild(site, generatePages(100, seed), runs));
    row('Cold build, 100 pages', small, 'seconds', 's', 2);
    const usual = await each(both, (site) => coldBuild(site, large, runs));
    row('Cold build, 1,000 pages', usual, 'seconds', 's', 2);
    row('Its peak memory', usual, 'megabytes', 'MB');
    if (values.alone) return;
    const bare = await coldBuild(starlight, large, runs, { sidebar: false });
    row('The same, beside Starlight with no sidebar', [usual[0], bare], 'seconds', 's', 2);
  },

  async huge() {
    const huge = [await coldBuild(ours, generatePages(10_000, seed), 1)];
    row('Cold build, 10,000 pages (one run)', huge, 'seconds', 's', 1);
    row('Its peak memory', huge, 'megabytes', 'MB');
    row('`check`, 10,000 pages', [await command('check')], 'seconds', 's', 2);
  },

  async commands() {
    await coldBuild(ours, large, 1);
    row('`check`, 1,000 pages', [await command('check')], 'seconds', 's', 2);
    row('`calc`, 1,000 pages', [await command('calc', 'rule-1', 'strength=12')], 'seconds', 's', 2);
    let made = 0;
    const fresh = (name: string) => join(work, `${name}-${made++}`);
    const timed = (args) => repeat(runs, () => timeNode([launcher, ...args()], ours.root));
    row(
      '`email`, 1,000 pages',
      [await timed(() => ['email', '250', '--out', `${fresh('mail')}.eml`])],
      'seconds',
      's',
      2,
    );
    const site = await host(join(ours.root, 'dist'));
    row(
      '`mirror`, 1,000 pages, first copy on loopback',
      [await timed(() => ['mirror', site.url, fresh('mirror')])],
      'seconds',
      's',
      2,
    );
    site.close();
    const importing = () => {
      const root = fresh('import');
      writeCampaign(root, []);
      return ['import', join(starlight.root, starlight.source), '--root', root];
    };
    starlight.write(large, {});
    row('`import`, 1,000 Markdown files', [await timed(importing)], 'seconds', 's', 2);
  },

  async sealed(browser) {
    const pages = generatePages(Number(values.pages), seed);
    const unsaved = pages.filter(({ path }) => path.startsWith('issues/')).slice(0, -1);
    const addresses = unsaved.slice(-runs * 3).map(({ path }) => `${path}/`);
    const onBadSignal = {
      rules: Array.from({ length: runs * 2 }, (_, index) => `rules/rule-${index + 1}/`),
      calculator: 'calculators/rule-1/',
      search: ours.search,
      word: 'river',
    };
    let fragment = '';
    const sealed = {
      ...ours,
      write() {
        ours.write(withPassages(pages));
        fragment = makePrivate(ours.root);
      },
    };
    const results = await each([ours, sealed], async (site) => {
      const built = await coldBuild(site, pages, runs);
      // The browser's own throttle doesn't hold for a service worker, so the host is slow instead.
      const { url, close } = await host(join(ours.root, 'dist'), 150);
      const opening = await pageOpening(browser, url, fragment, addresses).finally(close);
      const saved = await badSignalTimes(browser, {
        ...onBadSignal,
        folder: join(ours.root, 'dist'),
        fragment,
      });
      return { ...built, ...opening, ...saved };
    });
    const size = pages.length.toLocaleString('en');
    results.reverse();
    row(`Cold build, ${size} pages: private with six readers, beside plain`, results, 'seconds', 's', 2);
    row('Its peak memory', results, 'megabytes', 'MB');
    row('Opening a page 150 ms away: sealed, beside plain', results, 'open', 'ms');
    row('Each request taking 3 s: opening a saved page, sealed beside plain', results, 'saved', 'ms');
    row('The same: reloading it', results, 'reload', 'ms');
    row('The same: opening a calculator, until it works', results, 'calculator', 'ms');
    row('The same: tap to first search result', results, 'search', 'ms');
  },

  async calculators(browser) {
    const root = join(work, 'sample');
    await timeNode([launcher, 'init', root, '--sample'], work);
    row(
      'Cold build, the DragonQuest campaign',
      [await repeat(runs, () => timeNode([launcher, 'build'], root))],
      'seconds',
      's',
      2,
    );
    const site = await host(join(root, 'dist'));
    const [slowest] = (await keyToPaint(browser, site.url)).sort((a, b) => b.milliseconds - a.milliseconds);
    row(`Phone: key to paint, its slowest calculator (${slowest.name})`, [slowest], 'milliseconds', 'ms');
    site.close();

    const games = join(work, 'games');
    await timeNode([launcher, 'init', games], work);
    for (const [file, text] of Object.entries(diceRules())) {
      mkdirSync(dirname(join(games, 'content', file)), { recursive: true });
      writeFileSync(join(games, 'content', file), text);
    }
    await timeNode([launcher, 'build'], games);
    const pools = await host(join(games, 'dist'));
    for (const timing of await keyToPaint(browser, pools.url))
      row(`Phone: key to paint, ${timing.name}`, [timing], 'milliseconds', 'ms');
    pools.close();
  },

  async dev(browser) {
    const saves = await each(both, async (site) => {
      site.write(large, {});
      const server = await serveNode([site.program, 'dev', '--port', '0'], site.root);
      const file = join(site.root, site.source, 'issues/125.mdx');
      const times = await saveTimes(browser, `${server.url}issues/125/`, file, runs + 2).finally(
        server.close,
      );
      return { save: median(times) };
    });
    row('Save to visible in `dev`, 1,000 pages', saves, 'save', 'ms');
  },

  async desk(browser) {
    ours.write(large);
    const server = await serveNode([launcher, 'desk', '--port', '0'], ours.root);
    const titles = [230, 234, 238, 242, 246].map((index) => large[index].title);
    const times = [await deskTimes(browser, server.url, titles).finally(server.close)];
    row('Desk, 1,000 pages: opening an issue', times, 'open', 'ms');
    row('Desk: key to paint', times, 'key', 'ms');
    row('Desk: key to preview', times, 'preview', 'ms');
  },

  async phone(browser) {
    const rare = (index: number) => large[index].body.match(/(?<= )[a-z]{9,}(?= )/)[0];
    const queries = [700, 300, 400, 500, 800, 900, 950].map(rare);
    const common = ['damage', 'river', 'guild', 'sword', 'temple'];
    const results = await each(both, async (site) => {
      await coldBuild(site, large, 1);
      const { url, close } = await host(join(site.root, 'dist'));
      const visit = (address: string, use, times = runs, options?) =>
        repeat(times, () => onPhone(browser, url + address, use, options));
      const search = (words: string[]) => async (page) => {
        const [first, ...later] = await searchTimes(page, site.search, words);
        return { first, later: median(later) };
      };
      let turn = 0;
      // Each run starts with another word.
      const inTurn = (page) => search([...queries.slice(++turn), ...queries.slice(0, turn)])(page);
      const result = {
        ...(await visit('issues/125/', pageLoad, runs * 3)),
        ...(await visit('issues/125/', inTurn, queries.length)),
        local: (await visit('issues/125/', search(queries), 1, { slowNetwork: false })).later,
        common: (await visit('issues/125/', search([queries[0], ...common]), 1, { slowNetwork: false }))
          .later,
        title: (await visit('issues/125/', search([large[600].title]))).first,
      };
      for (const address of site === ours ? otherPages : [])
        result[address] = (await visit(address, pageLoad)).lcp;
      close();
      return result;
    });
    row('Phone: issue page, LCP', results, 'lcp', 'ms');
    row('Phone: issue page, CSS and script (gzip)', results, 'kilobytes', 'kB', 1);
    row('Phone: issue page, layout shift', results, 'shift', '', 3);
    row("Phone: tap to first result, a page's title", results, 'title', 'ms');
    row('Phone: tap to first result, a word from the text', results, 'first', 'ms');
    row('Phone: a later query, for a new word from the text', results, 'later', 'ms');
    row('The same, with no wait for the network', results, 'local', 'ms');
    row('The same, for a very common word', results, 'common', 'ms');
    for (const address of otherPages) row(`Phone: \`/${address}\`, LCP`, results.slice(0, 1), address, 'ms');
  },
};
const otherPages = ['rules/', 'rulebook/', 'rules/rule-1/history/', 'chronicle/', 'screen/'];

const browser = await chromium.launch(chromiumOptions());
try {
  const peer = values.alone ? '' : ` Starlight ${installStarlight(starlight.root)},`;
  console.log(
    `${cpus().length} cores, ${process.arch}, Node ${process.version},${peer} Chromium ${browser.version()}. Medians of ${runs}.\n`,
  );
  console.log('| Measure | Questcrier | Starlight | Ratio |\n| --- | --- | --- | --- |');
  for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) await parts[name](browser);
} finally {
  await browser.close();
  rmSync(work, { recursive: true, force: true });
}
