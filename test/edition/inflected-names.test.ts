import { expect, test } from 'vitest';
import { page } from '../support/campaign.ts';
import { linksOf, treeOf } from './read.ts';

/** The words that link in a text, where lore has these titles, each with its kind after a slash. */
async function linked(lang: string, titles: string[], text: string) {
  const pages = titles.map((each, at) => {
    const [title, kind = 'topic'] = each.split('/');
    return [`lore/${at}.md`, page({ title, kind })];
  });
  return linksOf(
    await treeOf(text, { 'campaign.yaml': `title: A\nlang: ${lang}\n`, ...Object.fromEntries(pages) }),
  );
}

test.each([
  ['de', 'Odo/person', 'Das ist «Odos» Mühle.'],
  ['de', 'Odo Ried/person', 'In «Odo Rieds» Haus.'],
  ['de', 'Der Graue Turm/place', 'Am Fuß des «Grauen Turms».'],
  ['de-AT', 'Grauer Turm', 'Die Tür des «Grauen Turmes».'],
  ['de', 'Die Grauen Berge/place', 'In den «Grauen Bergen».'],
  ['de', 'Düsterwald/place', 'Am Rand des «Düsterwaldes».'],
  ['de', 'Der Orden/faction', 'Ein Orden ist der Lohn «des Ordens».'],
  ['de', 'Zwerg', 'Mit den «Zwergen».'],
  ['de', 'Elf/creature', 'Vor elf Jahren kamen «Elfen».'],
  ['de', 'Wolf/creature', 'Drei «Wölfe».'],
  ['fr', 'Arrabar/place', 'Le port d’«Arrabar».'],
  ['fr', 'L’Ordre Gris/faction', 'Membre d’un «Ordre Gris».'],
  ['fr', 'Le Val Perdu/place', 'Près du «Val Perdu».'],
  ['fr', 'Cheval de Brume/creature', 'Deux «Chevaux de Brume».'],
  ['es', 'El Bosque Negro/place', 'Salen del «Bosque Negro».'],
  ['es', 'Dragón Rojo/creature', 'Dos «Dragones Rojos».'],
  ['it', "L'Ordine/faction", "I cavalieri dell'«Ordine»."],
  ['it', 'Drago Bianco/creature', 'Due «Draghi Bianchi».'],
  ['en', 'Grey Wolf/creature', 'Three «Grey Wolves».'],
])('in %s, %s links itself in "%s"', async (lang, title, text) => {
  expect(await linked(lang, [title], text.replace(/[«»]/g, ''))).toEqual([
    `${/«(.*)»/.exec(text)![1]} → /lore/0/`,
  ]);
});

test.each([
  ['de', 'Johann/person', 'Johannes kam.'],
  ['de', 'Mark/person', 'Eine Marke.'],
  ['de', 'Otto Berg/person', 'Otto Berger kam.'],
  ['de', 'Reis', 'Eine Reise.'],
  ['de', 'Der Graue Turm/place', 'Ein grauer Turm.'],
  ['de', 'Der Alte/person', 'Alte Bücher.'],
  ['fr', 'Gobelin/creature', 'Des gobelins.'],
  ['es', 'Carlo/person', 'Vino Carlos.'],
  ['it', 'Roma/place', 'Da Rome.'],
  ['en', 'Hope', 'Hopes fade.'],
  ['en', 'Odo/person', 'Odos.'],
])('in %s, %s is not linked in "%s"', async (lang, title, text) => {
  expect(await linked(lang, [title], text)).toEqual([]);
});

test('a name as it is written comes before another’s form', async () => {
  expect(await linked('de', ['Han/person', 'Hans/person'], 'Hans und Han.')).toEqual([
    'Hans → /lore/1/',
    'Han → /lore/0/',
  ]);
});
