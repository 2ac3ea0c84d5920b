import { beforeAll, describe, expect, test } from 'vitest';
import type { Filters } from '../../src/search/query/filters.ts';
import type { Searcher } from '../../src/search/query/searcher.ts';
import { makeCampaign, page } from '../support/campaign.ts';
import { makeGazette } from './fixture.ts';
import { indexOf, searcherOf } from './support.ts';

let files: Map<string, Buffer>;
let searcher: Searcher;

beforeAll(async () => {
  files = await indexOf(makeGazette());
  searcher = await searcherOf(files);
});

async function addresses(query: string, filters?: Filters, by = searcher) {
  return (await by.search(query, filters)).found.map(({ address }) => address);
}

async function firstDetails(query: string) {
  const answer = await searcher.search(query);
  return answer.details(answer.found[0]!);
}

describe('understanding a query', () => {
  test.each([
    ['a title before text that uses the word more', 'fording', '/rules/fording/'],
    ['an alias', 'crossing a river', '/rules/fording/'],
    ['a question with words that no page has', 'how on earth do I wade across a torrent?', '/rules/fording/'],
    ['an irregular form', 'dug', '/rules/sieges/'],
    ['an everyday synonym', 'price', '/rules/tolls/'],
    ['a number run into its unit', '30ft', '/rules/sieges/'],
    ['a word typed in two', 'draw bridge', '/rules/assaults/'],
    ['two words typed as one', 'springflood', '/rules/fording/'],
    ['the start of a word', 'haws', '/rules/fording/'],
    ['no accents', 'chateau aesir', '/lore/odo/'],
    ['a name made of fillers', 'he who is', '/lore/the-one/'],
    ['an issue by its number', 'issue 2', '/issues/2/'],
    ['an abbreviation of two words', 'mil eng', '/rules/sieges/'],
    ['an abbreviation spelt like a filler', 'AT', '/rules/morale/'],
    ['the initials of a label', 'bp', '/rules/morale/'],
    ['quotation marks', '"spring flood"', '/rules/fording/'],
  ])('finds %s', async (_, query, address) => {
    expect((await addresses(query))[0]).toBe(address);
  });

  test.each([
    ['WP', ['/rules/morale/', '/rules/panic/']],
    ['willpower', ['/rules/morale/', '/rules/panic/']],
    ['siege tower', ['/rules/assaults/', '/rules/sieges/']],
    ['armour', ['/rules/morale/', '/rules/panic/']],
    ['D10', ['/rules/morale/']],
    ['d100', ['/rules/panic/']],
  ])('%s finds all its forms and nothing else', async (query, expected) => {
    expect((await addresses(query)).sort()).toEqual(expected);
  });

  test.each([
    ['fodring', 'fording'],
    ['slugish current', 'sluggish current'],
    ['enginere', 'engineer'],
    ['fording', undefined],
    ['fordi', undefined],
  ])('reads %s as %s', async (query, corrected) => {
    expect((await searcher.search(query)).corrected).toBe(corrected);
  });

  test('says which words the site lacks, and what an abbreviation means', async () => {
    expect((await searcher.search('zeppelin tolls')).missing).toEqual(['zeppelin']);
    expect((await searcher.search('what does WP mean')).meanings).toEqual(['WP: Willpower']);
  });

  test('a question about something that no page has is not answered by its other words', async () => {
    expect(await searcher.search('do I need a zeppelin')).toMatchObject({ found: [], missing: ['zeppelin'] });
  });

  test('a query of fillers alone has no subject yet', async () => {
    expect(await searcher.search('what is')).toMatchObject({ found: [], hasSubject: false });
  });

  test.each(['', '   ', '<>&"\\', '__proto__ constructor', '🎲', 'x'.repeat(100_000), 'qx qz', 'blanket'])(
    'finds nothing for odd query %#',
    async (query) => expect(await addresses(query)).toEqual([]),
  );

  test('names pages before the index is there', () => {
    for (const query of ['ford', 'River crossing', 'fodring'])
      expect(searcher.likely(query).map(({ title }) => title)).toEqual(['Fording']);
    expect(searcher.likely('curfew')).toEqual([]);
  });

  test('offers the pages that a question mentions, but only until the index is there', async () => {
    const opening = await searcherOf(files, (name) => name.includes('engine'));
    expect(opening.likely('who pays tolls at night').map(({ title }) => title)).toEqual(['Tolls']);
    expect(searcher.likely('who pays tolls at night')).toEqual([]);
  });
});

describe('what is found', () => {
  test('printed and embedded text is found on its own page alone', async () => {
    expect(await addresses('hawser')).toEqual(['/rules/fording/']);
    expect(await addresses('bees')).toEqual(['/lore/odo/']);
  });

  test.each([
    ['groat', '/rules/tolls/1/', 'Superseded'],
    ['ninth bell', '/rules/curfew/1/', 'Repealed'],
  ])('"%s" is past, so only counted until it is asked for', async (query, address, past) => {
    expect(await searcher.search(query)).toMatchObject({ found: [], hidden: { past: 1 } });
    expect((await searcher.search(query, { past: true })).found).toMatchObject([{ address, past }]);
  });

  test('filters by kind, series and category', async () => {
    expect(await addresses('lantern', { kind: 'rule' })).toEqual(['/rules/sieges/']);
    expect(await addresses('lantern', { series: 'Almanac' })).toEqual(['/issues/a1/']);
    expect(await addresses('fording', { category: 'Travel' })).toEqual(['/rules/fording/']);
    expect((await searcher.search('lantern', { kind: 'lore' })).hidden.filtered).toBe(3);
  });
});

describe('the answer in the result', () => {
  test('is a row under its headers', async () => {
    const { row, section, hash } = await firstDetails('spring flood factor');
    expect(row?.columns.map((pieces) => pieces.join(''))).toEqual(['Current', 'Factor', 'Note']);
    expect(row?.cells.slice(0, 2)).toEqual([['', 'Spring', ' ', 'flood', ''], ['1']]);
    expect(section).toBe('Currents');
    expect(hash).toMatch(/^#at=row-spring-flood&.*column=1$/);
  });

  test('is a section, or a paragraph far down it', async () => {
    expect(await firstDetails('fording ropes')).toMatchObject({
      hash: '#at=ropes&text=Tie+on+before+you+start.&from=Ropes',
      prose: ['Tie on before you start.'],
    });
    expect((await firstDetails('hawser')).hash).toMatch(/^#at=ropes&text=A\+wet\+hawser/);
  });

  test('is the paragraph that a word labels, and not an earlier mention', async () => {
    expect((await firstDetails('bravery')).prose?.join('')).toBe('Bravery Points. One a day.');
  });

  test('is the whole page for its name, with its calculator', async () => {
    expect(await firstDetails('fording')).toMatchObject({
      hash: '',
      calculators: [{ address: '/calculators/fording/' }],
    });
  });
});

describe('a file that fails to load', () => {
  const failing = [/guide/, /engine/, /^index/, /^words/];

  test.each(failing)('is an error, not an empty answer: %s', async (name) => {
    const broken = new Map([...files].filter(([file]) => !name.test(file)));
    await expect(searcherOf(broken).then((opened) => opened.search('hawsre'))).rejects.toThrow();
  });

  test.each(failing)('is an error when a page comes in its place: %s', async (name) => {
    const broken = new Map(
      [...files].map(([file, bytes]) => [file, name.test(file) ? Buffer.from('<html>') : bytes]),
    );
    await expect(searcherOf(broken).then((opened) => opened.search('hawsre'))).rejects.toThrow();
  });
});

test.each([
  ['de', 'Die Brücken über den Fluss kosten Zoll.', 'brucke'],
  ['ru', 'Переправа через реку опасна.', 'переправы'],
  ['ja', '川を渡るには体力が必要です。', '体力'],
  ['hi', 'नदी पार करना कठिन है', 'कठिन'],
])('searches a campaign in %s', async (lang, text, query) => {
  const root = makeCampaign({
    'campaign.yaml': `title: T\nlang: ${lang}\n`,
    'rules/a.md': page({ title: 'A' }, text),
    'rules/b.md': page({ title: 'B' }, 'Other.'),
  });
  expect(await addresses(query, {}, await searcherOf(await indexOf(root)))).toEqual(['/rules/a/']);
});

test('a campaign with no pages has a search that finds nothing', async () => {
  expect(await addresses('anything at all', {}, await searcherOf(await indexOf(makeCampaign())))).toEqual([]);
});
