import { describe, expect, test } from 'vitest';
import { readDate } from '../../src/campaign/date.ts';
import { seeded } from '../support/random.ts';

describe('a real date', () => {
  test.each([
    '2023-06-23',
    '2023-6-23',
    '2023/06/23',
    '2023.06.23',
    '20230623',
    '2023–06–23',
    '23 June 2023',
    ' 23  JUNE\u00a02023 ',
    'June 23rd, 2023',
    'Jun. 23, 2023',
    '23-Jun-2023',
    'Friday, June 23, 2023',
    'Fri 23rd of June 2023',
    'the 23rd of June, 2023.',
    '2023-06-23T23:59:59-11:00',
    '2023-06-23T00:00:00.000Z',
    '2023-06-23 08:15',
    'Fri, 23 Jun 2023 23:10:00 +1300',
    'June 23, 2023 at 7:30 PM',
    '23/06/2023',
    '6/23/2023',
    '23.6.2023',
  ])('%s is 23 June 2023', (typed) => {
    expect(readDate(typed)).toEqual({ iso: '2023-06-23', text: '23 June 2023' });
  });

  test.each(['1996-12', 'December 1996', 'Dec, 1996', '12/1996'])('%s is a month', (typed) => {
    expect(readDate(typed)).toEqual({ iso: '1996-12', text: 'December 1996' });
  });

  test('needs no order when day and month are equal', () => {
    expect(readDate('3/3/2023')).toMatchObject({ iso: '2023-03-03' });
  });

  test.each([
    ['3/6/2023', 'could be 3 June 2023 or 6 March 2023'],
    ['2023-02-29', 'is not a real day'],
    ['1900-02-29', 'is not a real day'],
    ['31/04/2023', 'is not a real day'],
    ['June 0, 2023', 'is not a real day'],
    ['2023-13-01', 'has no real month, as there is no month 13'],
    ['23/6/23', 'has no year of four digits'],
    ['June 23rd', 'has no year of four digits'],
    ['1996', "isn't a date that can be read"],
    ['May–June 1996', "isn't a date that can be read"],
    ['23–24 June 2023', "isn't a date that can be read"],
    ['next week', "isn't a date that can be read"],
  ])('%s is refused', (typed, message) => {
    expect(readDate(typed)).toMatchObject({ message });
  });

  test('any day reads back from the ways that programs write it', () => {
    const { below } = seeded(1);
    for (let round = 0; round < 500; round++) {
      const day = new Date(Date.UTC(1890, 0, below(80_000)));
      const long = (locale) => day.toLocaleDateString(locale, { dateStyle: 'full', timeZone: 'UTC' });
      for (const typed of [day.toISOString(), day.toUTCString(), long('en-GB'), long('en-US')]) {
        expect(readDate(typed), typed).toMatchObject({ iso: day.toISOString().slice(0, 10) });
      }
    }
  });

  test('any jumble gives a day that exists, or a cause and a fix', () => {
    const { pick, below } = seeded(2);
    const pieces = [
      '2024',
      '0000',
      '29',
      '2',
      '31',
      '0',
      'feb',
      'May',
      'th',
      'Mon',
      '-',
      '/',
      ' ',
      ' ',
      'T1:00',
      '٣',
      '😀',
    ];
    for (let round = 0; round < 5000; round++) {
      const reading = readDate(Array.from({ length: below(7) }, () => pick(pieces)).join(''));
      if ('iso' in reading) expect(new Date(reading.iso).toISOString()).toContain(reading.iso);
      else expect(reading.message && reading.fix).toBeTruthy();
    }
  });
});
