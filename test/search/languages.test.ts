import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { languageOf } from '../../src/search/language/language.ts';
import { queryWords } from '../../src/search/query/keywords.ts';
import { makeCampaign, page } from '../support/campaign.ts';
import { indexOf, searcherOf } from './support.ts';

test.each([
  ['en', "not no never without can't don’t"],
  ['en', '3 3rd'],
  ['de', 'nicht kein ohne'],
  ['de', 'Turm Türme Tuerme Turms Türmen'],
  ['de-CH', 'Straße Strasse Straßen'],
  ['de', 'heilen Heilung Heilungen'],
  ['fr', "épée l’épée d'épées epee"],
  ['fr', 'cheval chevaux'],
  ['fr', 'attaque attaquer attaquent attaquée qu’attaquer'],
  ['fr', 'dé dés'],
  ['es', 'luz luces'],
  ['es', 'curar curación curaciones curó'],
  ['es', 'atacar ataque ataques'],
  ['it', "ordine dell’Ordine ordini all'ordine"],
  ['it', 'attacco attacchi attaccare'],
  ['nl', 'zwaard zwaarden'],
])('in %s, %s are one word', (lang, words) => {
  const terms = languageOf(lang).terms(words);
  expect(terms).toEqual(words.split(' ').map(() => terms[0]));
});

test.each([
  ['de', 'Wie können wir das für ihn'],
  ['fr', 'Qu’est-ce que c’est de la où'],
  ['es', '¿Qué es lo que él'],
  ['it', 'Cos’è perché della un'],
])('in %s, "%s" is left out of the index', (lang, words) => {
  expect(languageOf(lang).terms(words)).toEqual([]);
});

test.each([
  ['en', 'how long does it burn', 'For six hours.'],
  ['de', 'Wie lange brennt sie?', 'Sechs Stunden.'],
  ['fr', 'Combien de temps brûle-t-elle ?', 'Une année.'],
  ['es', '¿Cuánto dura?', 'Seis días.'],
  ['it', 'Quanto dura?', 'Sei ore.'],
])('in %s, "%s" expects a time', (lang, question, sentence) => {
  const language = languageOf(lang);
  const time = language.expectations(queryWords(question, language)).find(({ form }) => form === 'time');
  expect([sentence, question].map((text) => time?.answer.test(text))).toEqual([true, false]);
});

async function misses(lang: string) {
  const { pages, questions } = parse(
    readFileSync(new URL(`languages/${lang}.yaml`, import.meta.url), 'utf8'),
  );
  const files = Object.entries<string>(pages).map(([title, text], at) => [
    `lore/${at}.md`,
    page({ title }, text),
  ]);
  const root = makeCampaign({ 'campaign.yaml': `title: A\nlang: ${lang}\n`, ...Object.fromEntries(files) });
  const searcher = await searcherOf(await indexOf(root));
  const missed = [];
  for (const [question, title] of Object.entries(questions))
    if ((await searcher.search(question)).found[0]?.title !== title) missed.push(question);
  return missed;
}

test.each(['de', 'fr', 'es', 'it'])(
  'in %s, the right page comes first for 18 of 20 questions',
  async (lang) => {
    const missed = await misses(lang);
    expect(missed.length, missed.join('\n')).toBeLessThanOrEqual(2);
  },
);
