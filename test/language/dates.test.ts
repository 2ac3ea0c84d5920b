import { expect, test } from 'vitest';
import { calendarSchema } from '../../src/campaign/calendar.ts';
import { readDate } from '../../src/campaign/date.ts';
import { readGameDate } from '../../src/campaign/game-date.ts';
import { withWords } from '../../src/language/browser.ts';
import { writeDate } from '../../src/language/dates.ts';
import { translator } from '../../src/language/translator.ts';

function isoOf(text: string, lang = 'en') {
  const date = withWords(translator({ lang, words: {} }), () => readDate(text));
  return 'iso' in date ? date.iso : date.message;
}

test.each([
  ['18. Dezember 2026', '2026-12-18'],
  ['Freitag, den 18. Dez. 2026, 19:30 Uhr', '2026-12-18'],
  ['Di., 3.März 2026', '2026-03-03'],
  ['Maerz 2026', '2026-03'],
  ['5. Jänner 2026', '2026-01-05'],
  ['1er mars 2026', '2026-03-01'],
  ['mar. 3 févr. 2026', '2026-02-03'],
  ['le samedi 15 aout 2026 à 20h30', '2026-08-15'],
  ['18 de diciembre de 2026', '2026-12-18'],
  ['miércoles, 1.º de abril del 2026', '2026-04-01'],
  ['1° maggio 2026', '2026-05-01'],
  ['l’8 giugno 2026', '2026-06-08'],
  ['31 giugno 2026', 'is not a real day'],
  ['3 jui 2026', "isn't a date that can be read"],
  ['Frühling 2026', "isn't a date that can be read"],
])('%s is read as %s', (text, iso) => expect(isoOf(text)).toBe(iso));

test.each([
  ['de', '1.2.2026', '2026-02-01'],
  ['de', 'March 3rd, 2026', '2026-03-03'],
  ['en-GB', '1/2/2026', 'could be 1 February 2026 or 2 January 2026'],
  ['nl', 'dinsdag 3 maart 2026', '2026-03-03'],
  ['pt-BR', 'terça-feira, 3 de fevereiro de 2026', '2026-02-03'],
  ['pl', '3 września 2026', '2026-09-03'],
])('in %s, %s is read as %s', (lang, text, iso) => expect(isoOf(text, lang)).toBe(iso));

test.each([
  ['en-US', '2026-03-01', '1 March 2026'],
  ['de', '2026-12-18', '18. Dezember 2026'],
  ['fr', '2026-03-01', '1er mars 2026'],
  ['fr', '2026-03-11', '11 mars 2026'],
  ['es', '2026-12', 'diciembre de 2026'],
  ['it', '2026-12-18', '18 dicembre 2026'],
])('%s writes %s as %s', (lang, iso, text) => expect(writeDate(iso, lang)).toBe(text));

test('a game date is placed on our calendar or the campaign’s own', () => {
  const [ours, own] = [{}, { months: { Frostmond: '30', Maimond: '30' } }].map((given) =>
    calendarSchema.parse(given),
  );
  expect(readGameDate('Montag, 3. März 1021', ours, 'de')).toMatchObject({
    day: { month: 2, day: 3, year: 1021, weekday: 0 },
  });
  expect(readGameDate('le 1er août', ours, 'fr')).toEqual({ text: 'le 1er août', day: { month: 7, day: 1 } });
  expect(readGameDate('4 de Maimond de 12', own, 'es')).toMatchObject({
    day: { month: 1, day: 4, year: 12 },
  });
  expect(readGameDate('Tag 12', ours, 'de')).toEqual({ text: 'Tag 12' });
});
