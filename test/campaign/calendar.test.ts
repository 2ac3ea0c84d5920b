import { describe, expect, test } from 'vitest';
import { calendarSchema } from '../../src/campaign/calendar.ts';
import { readGameDate } from '../../src/campaign/game-date.ts';
import { intervalBetween } from '../../src/campaign/game-days.ts';
import { readYaml } from '../../src/campaign/yaml.ts';
import { seeded } from '../support/random.ts';

const readCalendar = (text) =>
  readYaml({ text, place: { file: 'campaign.yaml', line: 1, column: 1 } }, calendarSchema, 'the calendar');
const ours = calendarSchema.parse(undefined);
const own = readCalendar(`
months:
  - Frostfall: 40
  - Lantern Night: 1
  - { name: Sun's Height, days: 20, leapEvery: 5 }
weekdays: [Anvil, Bell, High Market]
`).value;

describe('a calendar', () => {
  test('may list its months as names with lengths', () => {
    expect(readCalendar('months:\n  Thaw: 30\n  Reap: 12').value.months).toEqual([
      { name: 'Thaw', days: 30 },
      { name: 'Reap', days: 12 },
    ]);
  });

  test.each([
    ['months: [Thaw]', '"days" is missing.'],
    ['months: { Thaw: 0 }', '"days" must be at least 1.'],
    ['months: [Thaw: 3, thaw: 4]', '"months" has "thaw" twice.'],
  ])('%s is refused', (text, message) => {
    expect(readCalendar(text).problems).toMatchObject([{ message }]);
  });
});

describe('a game date', () => {
  test.each([
    ['Wednesday, August 3rd', ours, { month: 7, day: 3, weekday: 2 }],
    ['March 7th.', ours, { month: 2, day: 7 }],
    ['Wed the 3rd of Aug, 1021 A.R.', ours, { month: 7, day: 3, weekday: 2, year: 1021, era: 'ar' }],
    ['August 3,1021', ours, { month: 7, day: 3, year: 1021 }],
    ['August 3rd, 10 pm', ours, { month: 7, day: 3 }],
    ['May 1, AD 793 (evening)', ours, { month: 4, day: 1, year: 793, era: 'ad' }],
    ['1021-08-03', ours, { month: 7, day: 3, year: 1021 }],
    ['February 29th', ours, { month: 1, day: 29 }],
    ['3rd of Frostfall, 1021', own, { month: 0, day: 3, year: 1021 }],
    ['High Market, Sun’s Height 20', own, { month: 2, day: 20, weekday: 2 }],
    [
      'Moonday 40 frostfall in the year 9 of the Third Age',
      own,
      { month: 0, day: 40, year: 9, era: 'thirdage' },
    ],
    ['Lantern Night, 1021', own, { month: 1, day: 1, year: 1021 }],
    ['Lantern Night', own, { month: 1, day: 1 }],
  ])('%s is placed', (text, calendar, day) => {
    expect(readGameDate(text, calendar)).toEqual({ text, day });
  });

  test.each([
    '14 Mirtul 1492',
    'Day 12',
    'Early spring',
    'March 1021',
    'August 3-5',
    'About May 3',
    'May 3rd, 2 days later',
  ])('%s is kept as typed', (text) => expect(readGameDate(text, ours)).toEqual({ text }));

  test.each([
    ['April 31st', ours, 'April has days 1 to 30.'],
    ['29 February 1021', ours, 'February 1021 has days 1 to 28.'],
    ['Bell, 41st of Frostfall', own, 'Frostfall has days 1 to 40.'],
    ["21 Sun's Height 1021", own, "Sun's Height 1021 has days 1 to 20."],
    ['3rd of Frostfal', own, 'Did you mean "Frostfall"?'],
  ])('%s is a fault', (text, calendar, fix) => {
    expect(readGameDate(text, calendar).fix).toContain(fix);
  });

  test('any jumble is kept, placed on a day that exists, or refused with a fix', () => {
    const { pick, below } = seeded(3);
    const pieces = [
      'Frostfall',
      'Bell',
      'the',
      'of',
      '0',
      '7th',
      '41',
      '1021',
      ',',
      '-',
      'AR',
      '(',
      '霜',
      'night',
    ];
    for (let round = 0; round < 5000; round++) {
      const text = Array.from({ length: below(7) }, () => pick(pieces)).join(pick([' ', ' ', '']));
      const reading = readGameDate(text, own);
      if ('fix' in reading) expect(reading.fix).not.toBe('');
      else expect(reading.text).toBe(text);
      if (reading.day) expect(reading.day.day).toBeLessThanOrEqual(own.months[reading.day.month].days);
    }
  });
});

describe('the days between two game dates', () => {
  const between = (from, to, calendar = ours) =>
    intervalBetween(readGameDate(from, calendar).day, readGameDate(to, calendar).day, calendar);

  test.each([
    ['March 7th', 'Wednesday, August 3rd', 149],
    ['March 7th', 'March 7th', 0],
    ['February 29', 'March 2', 2],
    ['Monday, February 27', 'Thursday, March 1', 3],
    ['February 27, 1021', 'March 1', 2],
  ])('%s to %s holds if the year is the same', (from, to, days) => {
    expect(between(from, to)).toEqual({ days, assumesSameYear: true });
  });

  test.each([
    ['February 20', 'March 7'],
    ['December 20', 'January 3'],
    ['Monday, May 1', 'Tuesday, May 8'],
    ['1 May 12 AR', '1 May 13 BR'],
    ['1 May 50 BC', '1 May 49 BC'],
  ])('%s to %s is not known', (from, to) => {
    expect(between(from, to)).toBeUndefined();
  });

  test("follow the campaign's own months and leap years", () => {
    expect(between('1 Frostfall 1020', '1 Frostfall 1022', own)).toEqual({
      days: 62 + 61,
      assumesSameYear: false,
    });
  });

  test('agree with the real calendar when both have years', () => {
    const { below } = seeded(4);
    for (let round = 0; round < 500; round++) {
      const [from, to] = [below(400_000), below(400_000)];
      const typed = (days) => new Date(Date.UTC(1001, 0, days)).toISOString().slice(0, 10);
      expect(between(typed(from), typed(to)).days).toBe(to - from);
    }
  });
});
