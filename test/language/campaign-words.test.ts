import { toHtml } from 'hast-util-to-html';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { listWords } from '../../src/authoring/list-words.ts';
import { readCampaign } from '../../src/campaign/read.ts';
import { loadEdition } from '../../src/edition/index.ts';
import { departmentsOf } from '../../src/edition/views/departments.ts';
import { announcement } from '../../src/formats/announcement.ts';
import { portableHtml } from '../../src/formats/portable-html.ts';
import { issueText } from '../../src/formats/text/index.ts';
import { directionOf, localeOf, translator } from '../../src/language/translator.ts';
import { editionOf, nodesOf, problemsOf, treeOf } from '../edition/read.ts';
import { makeCampaign, page } from '../support/campaign.ts';

const settings = (yaml: string) => ({ 'campaign.yaml': `title: Der Bote\n${yaml}\n` });
const tOf = (yaml: string) => translator(readCampaign(makeCampaign(settings(yaml))).config);

describe('lang', () => {
  test.each([
    ['de-AT', 'de-AT', 'Ausgaben'],
    ['FR', 'fr', 'Numéros'],
    ['de-12', 'de', 'Ausgaben'],
    ['pt-br', 'pt-BR', 'Issues'],
    ['tlh', 'en', 'Issues'],
  ])('%s is the locale %s, and says %s', (lang, locale, word) => {
    expect([localeOf(lang), tOf(`lang: ${lang}`)('Issues')]).toEqual([locale, word]);
  });

  test('gives the direction of writing', () => {
    expect(['ar', 'he', 'fa-IR', 'de', 'ja'].map(directionOf)).toEqual([
      'rtl',
      'rtl',
      'rtl',
      undefined,
      undefined,
    ]);
  });

  test('chooses plurals by the rules of the language that a wording is in', () => {
    const results = (yaml: string, counts: number[]) =>
      counts.map((count) => tOf(yaml)('{count} result|{count} results', { count })).join(', ');
    expect(results('lang: fr', [0, 1, 2, 1e6])).toBe(
      '0 résultat, 1 résultat, 2 résultats, 1000000 résultats',
    );
    expect(results('lang: pt', [0, 1])).toBe('0 results, 1 result');
    const polish = `lang: pl\nwords:\n  '{count} result|{count} results': '{count} wynik | {count} wyniki | {count} wyników'`;
    expect(results(polish, [1, 3, 5, 22, 1.5])).toBe('1 wynik, 3 wyniki, 5 wyników, 22 wyniki, 1.5 wyników');
  });

  test('sorts by its alphabet', async () => {
    const lore = Object.fromEntries(
      ['Zorn', 'Öde', 'Otter'].map((title, id) => [`lore/p${id}.md`, page({ title })]),
    );
    const titles = async (lang: string) =>
      (await editionOf({ ...settings(`lang: ${lang}`), ...lore })).plainPages
        .map(({ title }) => title)
        .join(' ');
    expect([await titles('de'), await titles('sv')]).toEqual(['Öde Otter Zorn', 'Otter Zorn Öde']);
  });

  const text =
    '## Gerüchte\n\nSchnee.[^1]\n\n> [!warning]\n> Eis.\n\n## Letters\n\nPost.\n\n## Vermischtes\n\n[^1]: Viel.';
  const files = {
    'issues/ausgabe-1.md': page(
      { title: 'Tauwetter', date: '18. Dezember 2026', gameDate: '3. März', author: 'Odo' },
      text,
    ),
    'rules/furt.md': page({ title: 'Furt', issue: 'ausgabe-1' }, 'Waten.'),
  };

  test('names the usual departments, which keep their addresses and their English headings', async () => {
    const edition = await editionOf({ ...settings('lang: de'), ...files });
    expect(departmentsOf(edition).map(({ title, address }) => `${title} ${address}`)).toEqual([
      'Gerüchte /departments/rumors/',
      'Regeln /departments/rules/',
      'Leserbriefe /departments/letters/',
    ]);
  });

  test('says how dates are read, and they are read again when it changes', async () => {
    const root = makeCampaign({
      ...settings('lang: nl'),
      'issues/1.md': page({ title: 'Dooi', date: '3 maart 2026' }),
    });
    expect((await loadEdition(root)).issues[0].date).toEqual({ iso: '2026-03-03', text: '3 maart 2026' });
    expect(readCampaign(root, new Map([['content/campaign.yaml', 'title: Crier']])).problems).toHaveLength(1);
  });

  test('lets German dice be written with a W', async () => {
    const diceIn = async (lang: string) =>
      nodesOf(await treeOf('Wirf 2W6+1 oder W20 oder 1d4.', settings(`lang: ${lang}`)), 'dice').map(
        ({ value }) => value,
      );
    expect([await diceIn('de'), await diceIn('en')]).toEqual([['2W6+1', 'W20', '1d4'], ['1d4']]);
  });

  test('leaves a department of the GM’s own its name', async () => {
    const { config } = await editionOf(settings('lang: de\ndepartments: [Rumors, Gerüchte, Search]'));
    expect(config.departments.map(({ title }) => title)).toEqual(['Rumors', 'Gerüchte', 'Search']);
  });

  test('reaches plain text, mail and chat, in each of two editions of one process', async () => {
    const [german, french] = await Promise.all(
      ['de', 'fr'].map((lang) =>
        editionOf({ ...settings(`lang: ${lang}\nurl: https://example.org/`), ...files }),
      ),
    );
    const [issue] = german.issues;
    const plain = issueText(issue, german.config);
    for (const words of [
      'I N H A L T',
      'Von Odo',
      'WARNUNG',
      'Diesmal nichts.',
      'Siehe Regelwerk',
      'ANMERKUNGEN',
    ])
      expect(plain).toContain(words);
    expect(toHtml(portableHtml(issue, german.config))).toContain('Zurück zu Verweis 1');
    expect(announcement(issue, german).dateline).toBe('Ausgabe 1 · 18. Dezember 2026 · Im Spiel: 3. März');
    expect(issueText(french.issues[0], french.config)).toContain('18 décembre 2026');
  });
});

describe('words', () => {
  test('need no quotes to start with a placeholder', async () => {
    const typed = `words:\n  {count} result|{count} results: {count} hit|{count} hits\n  Issue {number}: {number}. Depesche`;
    const { t } = await editionOf(settings(typed));
    expect([t('{count} result|{count} results', { count: 2 }), t('Issue {number}', { number: 3 })]).toEqual([
      '2 hits',
      '3. Depesche',
    ]);
  });

  test.each([
    ['Issues: Dispatches', 'In this dispatch; Dispatch 4; All dispatches; From Odo'],
    ['Issue: Entry\n  All issues: The lot', 'In this entry; Entry 4; The lot; From Odo'],
    ['Issue: SitRep', 'In this SitRep; SitRep 4; All SitReps; From Odo'],
    ['Issues: Archive', 'In this issue; Issue 4; All issues; From Odo'],
    ['Issues: Back Issues', 'In this issue; Issue 4; All issues; From Odo'],
    [
      'Issue: Depesche\n  Issues: Depeschen\nlang: de',
      'In dieser Depesche; Depesche 4; Alle Depeschen; Aus Odo',
    ],
    ['Issue: Bericht\nlang: de', 'In dieser Ausgabe; Bericht 4; Alle Ausgaben; Aus Odo'],
  ])('rename a noun wherever it fits: %j', (words, said) => {
    const t = tOf(`words:\n  ${words}`);
    const wordings = ['In this issue', 'Issue {number}', 'All issues', 'From {issue}'];
    expect(wordings.map((wording) => t(wording, { number: 4, issue: 'Odo' })).join('; ')).toBe(said);
  });

  test('a renamed noun gets its own article', () => {
    expect(tOf('words:\n  Rules: Edicts')('History of a rule')).toBe('History of an edict');
  });

  test('replace ours, in any language, and an empty one replaces nothing', () => {
    const t = tOf(
      `lang: de\nwords:\n  Issues: Depeschen\n  GM's screen: Schirm\n  Rules:\n  Issue {number}: "{number}. Depesche"`,
    );
    expect([t('Issues'), t('GM’s screen'), t('Rules'), t('Issue {number}', { number: '$&' })]).toEqual([
      'Depeschen',
      'Schirm',
      'Regeln',
      '$&. Depesche',
    ]);
  });

  test.each([
    ['Isues: Dispatches', '"Isues" is not something that the site says.\n  Did you mean "Issues"?'],
    ['Next: On', 'Did you mean "Next [in a fight]"?'],
    [
      'Issue {number}: Nr. {Nummer}',
      '"Issue {number}" has no {Nummer} to fill in.\n  Use {number}, untranslated',
    ],
    ['Issue {number}: Dispatch', 'has lost its {number}'],
    ['Issues: All {count}', 'Take out the braces.'],
    ['Issues: A <Secret>plot</Secret>', "can't hold a secret"],
  ])('refuse %s', async (entry, message) => {
    const problems = await problemsOf(settings(`words:\n  ${entry}`));
    expect(problems).toEqual([expect.stringContaining(message)]);
    expect(problems[0]).toContain('campaign.yaml:3:3');
  });

  test.each(['en', 'de', 'fr', 'es', 'it'])('take back the whole list of %s', async (lang) => {
    const words = new Map(listWords({ lang, words: {} }));
    expect(await problemsOf(settings(`lang: nl\n${stringify({ words }, { lineWidth: 0 })}`))).toEqual([]);
  });
});
