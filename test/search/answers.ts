// How often the answer is on a phone's screen after one tap on the first result.
//   node test/search/answers.ts CAMPAIGN BUILT-SITE QUESTIONS.json... [--misses]
import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import { chromiumOptions } from '../support/chromium.ts';
import { serve } from '../support/site.ts';
import { placeOf, type Question } from './labels.ts';
import { holdsAnswer, quotedIn, wordsOnScreen } from './on-screen.ts';
import { indexOf, searcherOf } from './support.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { misses: { type: 'boolean' } },
});
const [root, built, ...files] = positionals.map((path) => resolve(path));
if (!root || !built || !files.length) {
  console.error('Usage: node test/search/answers.ts CAMPAIGN BUILT-SITE QUESTIONS.json... [--misses]');
  process.exit(2);
}

const searcher = await searcherOf(await indexOf(root));
const site = await serve(built);
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({
  viewport: { width: 390, height: 844 },
  isMobile: true,
  serviceWorkers: 'block',
});

async function screenAt(address: string) {
  await page.goto('about:blank');
  await page.goto(site.url + address.slice(1));
  if (address.includes('#at=')) await page.locator('.found').first().waitFor({ state: 'attached' });
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  return page.evaluate(wordsOnScreen);
}

for (const file of files) {
  const questions: Question[] = JSON.parse(readFileSync(file, 'utf8'));
  const counts = { 'right page': 0, 'in the result': 0, 'on screen': 0 };
  for (const question of questions) {
    const { found, details } = await searcher.search(question.q);
    const [first] = found;
    let isShown = false;
    if (first && placeOf(question, [first.address]) === 1) {
      const quote = await details(first);
      isShown = holdsAnswer(await screenAt(first.address + quote.hash), question.answer);
      counts['right page']++;
      counts['in the result'] += Number(holdsAnswer(quotedIn(quote), question.answer));
      counts['on screen'] += Number(isShown);
    }
    if (values.misses && !isShown)
      console.log(`"${question.q}" wants ${question.answer} in ${first?.address}`);
  }
  console.log(basename(file), `of ${questions.length}:`, counts);
}
await browser.close();
// The search's worker would wait for more queries.
process.exit();
