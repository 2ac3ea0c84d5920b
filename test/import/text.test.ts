import { describe, expect, test } from 'vitest';
import { bodyOf, imported, sentence, tablesIn } from './support.ts';

const mailed = `
==========================================================
||                                                      ||
||   THE TOLLGATE Gazette            March 1994         ||
||   Volume 2 / Number 5                                ||
==========================================================
This sheet goes out to everyone who plays in the Tollgate
game, and to a few who only like to hear what becomes of
the half-
drowned carters. Write to the editor at toll@example.org if
you want no more of it.
----------------------_L_E_T_T_E_R_S_---------------------
==========================================================
The bridge toll is too high.
-- Wren Alder (wren@example.org)
----------------------------------------------------------
NEW TRAVEL RULES
-- Tam Birch
==========================================================
WADING
------
1. DEPTH
1.1 SHALLOWS: Water below the knee slows nobody down, unless
they are carrying more than their strength allows for.
1.2 DEEPS: Anything deeper needs a roll.
WATER PACE LOST
Knee 1
Waist 3
CAMPING
-------
A camp needs:
* a fire
* a watch
-- Tam Birch
`;

describe('a newsletter sent by e-mail', () => {
  test('gives its series, volume, number and date', async () => {
    const { edition } = await imported({ 'toll.txt': mailed });
    expect(edition.issues).toMatchObject([
      {
        id: 'v2-n5',
        volume: '2',
        number: '5',
        date: { iso: '1994-03' },
        series: { title: 'The Tollgate Gazette' },
      },
    ]);
  });

  test('has its paragraphs rejoined, its articles signed and its addresses hidden', async () => {
    const { body, published } = await imported({ 'toll.txt': mailed });
    expect(body('issues/v2-n5')).toContain(
      'becomes of the half-drowned carters. Write to the editor at <Secret>toll@',
    );
    expect(body('issues/v2-n5')).toContain(
      '## Letters\n\nThe bridge toll is too high.\n\n<Byline>Wren Alder</Byline>',
    );
    expect(published()).not.toContain('@');
  });

  test('has a page for each rule, with its clauses, table and author', async () => {
    const { body, edition } = await imported({ 'toll.txt': mailed });
    expect(edition.rules).toMatchObject([
      { title: 'Camping', author: 'Tam Birch' },
      { title: 'Wading', author: 'Tam Birch' },
    ]);
    expect(body('issues/v2-n5')).toMatch(
      /<Rule id="wading" \/>\n\n<Rule id="camping" \/>\n\n\\-- Tam Birch$/,
    );
    expect(body('rules/wading')).toMatch(
      /^## 1\. Depth\n\n1\.1 SHALLOWS: .* unless they are .*\n\n1\.2 DEEPS/,
    );
    expect(tablesIn(body('rules/wading'))).toEqual([
      [
        ['WATER', 'PACE LOST'],
        ['Knee', '1'],
        ['Waist', '3'],
      ],
    ]);
    expect(body('rules/camping')).toBe('A camp needs:\n\n- a fire\n- a watch');
  });
});

test('a page saved as text loses its navigation, and its unmarked headings are found', async () => {
  const lines = [
    'Tollgate Herald issue 3.0',
    'Home - Maps - Next Issue',
    'Recap',
    'Game date: May 2nd.',
    sentence,
  ];
  lines.push('Rumours (top)', 'Rule Changes (top)', 'Night Marches', sentence, 'Home - Maps - Next Issue');
  const { body, file, report } = await imported({ 'a.txt': lines.join('\n') });
  expect(file('issues/3')).toMatch(/series: Tollgate Herald\nnumber: "3.0"\ngameDate: May 2nd\n/);
  expect(body('issues/3')).toBe(
    `## Recap\n\n${sentence}\n\n## Rumours\n\n## Rule Changes\n\n<Rule id="night-marches" />`,
  );
  expect(report).toContain('"Home - Maps - Next Issue" (2 times)');
});

test.each([
  [
    'spaces',
    'Beast      Pace   Load\n-----      ----   ----\nPack mule     4    200\nHound         9',
    [
      ['Beast', 'Pace', 'Load'],
      ['Pack mule', '4', '200'],
      ['Hound', '9', ''],
    ],
  ],
  [
    'tabs',
    'Beast\tPace\tLoad\nOx\t\t400\nPack mule\t4\t200',
    [
      ['Beast', 'Pace', 'Load'],
      ['Ox', '', '400'],
      ['Pack mule', '4', '200'],
    ],
  ],
  [
    'bars',
    '+----+------+\n| No | Find |\n+----+------+\n| 1  | Eels |\n+----+------+',
    [
      ['No', 'Find'],
      ['1', 'Eels'],
    ],
  ],
  [
    'dots',
    'Rope ........ 2 sp\nLamp oil .... 5 cp',
    [
      ['', ''],
      ['Rope', '2 sp'],
      ['Lamp oil', '5 cp'],
    ],
  ],
  [
    'a cell that runs over',
    'Roll   Result\n1-3    You slip and\n       lose a boot\n4-6    Safe',
    [
      ['Roll', 'Result'],
      ['1-3', 'You slip and lose a boot'],
      ['4-6', 'Safe'],
    ],
  ],
  [
    'equals signs',
    '1-2 = Eels.\n3 = Nothing at all.',
    [
      ['', ''],
      ['1-2', 'Eels.'],
      ['3', 'Nothing at all.'],
    ],
  ],
  [
    'nothing, keyed by a roll',
    '1-2 Angry geese\n3-5 A pedlar\n6 Fog',
    [
      ['', ''],
      ['1-2', 'Angry geese'],
      ['3-5', 'A pedlar'],
      ['6', 'Fog'],
    ],
  ],
  [
    'nothing, with notes',
    'Boat Crew Cost (gp)\nRaft 1 2\nFlat barge 4 30 needs a mule\nSkiff 2 12',
    [
      ['Boat', 'Crew', 'Cost (gp)', ''],
      ['Raft', '1', '2', ''],
      ['Flat barge', '4', '30', 'needs a mule'],
      ['Skiff', '2', '12', ''],
    ],
  ],
  [
    'nothing, with units and a word for a figure',
    'Weather Walk Rate Ride Rate Sight\nClear 3 mph 6 mph miles\nLight rain 3 mph 5 mph 400\nFog 2 mph 2 mph 20',
    [
      ['Weather', 'Walk Rate', 'Ride Rate', 'Sight'],
      ['Clear', '3 mph', '6 mph', 'miles'],
      ['Light rain', '3 mph', '5 mph', '400'],
      ['Fog', '2 mph', '2 mph', '20'],
    ],
  ],
  [
    'nothing, as a list of prices',
    'Ferry, on foot 2 pence\nFerry with a cart 1 to 3 shillings\nFerry for pilgrims Free of charge',
    [
      ['', ''],
      ['Ferry, on foot', '2 pence'],
      ['Ferry with a cart', '1 to 3 shillings'],
      ['Ferry for pilgrims', 'Free of charge'],
    ],
  ],
])('a table whose columns are parted by %s', async (_, typed, cells) => {
  expect(tablesIn(await bodyOf('a.txt', `${sentence}\n\n${typed}\n\n${sentence}\n`))).toEqual([cells]);
});

test.each([
  [
    'a centred masthead',
    '      THE TOLL LIST\n        VERSION 2\n\n       [parts 1-4]\n\n     by Wren Alder',
  ],
  ['short sentences with figures', 'We paid 3 crowns.\nWe lost 2 mules.\nIt rained for 9 days.'],
  ['a list of chapters', 'Chapter 1\nChapter 2\nChapter 3'],
])('%s is no table', async (_, typed) => {
  expect(tablesIn(await bodyOf('a.txt', `${typed}\n\n${sentence}\n`))).toEqual([]);
});

test('a drawing keeps its spacing, and lists keep their numbers and nesting', async () => {
  const drawing = '  /\\\n /  \\\n/____\\';
  const body = await bodyOf('a.txt', `${sentence}\n\n${drawing}\n\n4) Pack.\n    o Rope.\n5) Go.\n`);
  expect(body).toBe(`${sentence}\n\n\`\`\`\n${drawing}\n\`\`\`\n\n4. Pack.\n   - Rope.\n5. Go.`);
});

test('a saved e-mail gives its date, and its quotes, emphasis and underlined rules are found', async () => {
  const header = 'From: gm@example.org\nDate: Mon, 3 Jun 1996 10:12:01 -0500\nSubject: Bugle 12';
  const parts = [
    header,
    'THE BUGLE #12',
    'LAST SESSION',
    'It was _very_ wet.',
    '> Too wet.',
    'NEW RULES',
    `Wading\n~~~~~~\n${sentence}`,
    'LETTERS',
    'None.',
  ];
  const { body, edition } = await imported({ 'mail.txt': parts.join('\n\n') });
  expect(edition.issues).toMatchObject([{ title: 'The Bugle #12', date: { iso: '1996-06-03' } }]);
  expect(body('issues/12')).toBe(
    `%%\n${header}\n%%\n\n## Last Session\n\nIt was *very* wet.\n\n> Too wet.\n\n## New Rules\n\n<Rule id="wading" />\n\n## Letters\n\nNone.`,
  );
});

test('a hidden address on the last line of several leaves no mark behind', async () => {
  const { published } = await imported({ 'a.txt': `${sentence}\n\nWren, editor\nwren@example.org\n` });
  expect(published()).toMatch(/Wren, editor$/);
});

test('prose is escaped only where it would be misread', async () => {
  const plain =
    'Roll 2*PC+4*Rank if FT <3 {or so} for 2~4 wolves [sic] in D&D, as <Rank> says at http://example.org/~a_b.';
  expect(await bodyOf('a.txt', plain)).toBe(plain);
  const marked = 'It is * not* [[a link]], nor <b>bold</b>, nor a comment to roll d%% twice.';
  expect((await imported({ 'a.txt': marked })).published()).toContain(marked);
});

test('doubts point to their lines, and nothing is guessed', async () => {
  const { file, report } = await imported({
    'a.txt': `Session 4, 3/6/2023\n\n${sentence}\n\nYou fail on £ 2.\n`,
  });
  expect(file('issues/4')).not.toContain('date:');
  expect(report).toContain('content/issues/4.md:2  The date "3/6/2023" could be 3 June 2023 or 6 March 2023');
  const line = file('issues/4').split('\n').indexOf('You fail on £ 2.') + 1;
  expect(report).toContain(`content/issues/4.md:${line}  "£ 2" may be a symbol`);
});

test.each([
  ['windows-1252', Buffer.from('The caf\xe9\x92s shut.\r\n\r\nGo home.', 'latin1')],
  ['UTF-16', Buffer.from('\uFEFFThe café’s shut.\r\n\r\nGo home.', 'utf16le')],
  ['UTF-8 with old Mac line ends', Buffer.from('The café’s shut.\r\rGo home.')],
])('text saved as %s reads the same', async (_, bytes) => {
  expect(await bodyOf('a.txt', bytes)).toBe('The café’s shut.\n\nGo home.');
});

test('a masthead set in columns is no table, and a weekday hides no date', async () => {
  const { edition } = await imported({
    'a.txt': `${'*'.repeat(40)}\n*    THE  MARSH  LANTERN          *\n*    Vol. 2   No. 7   May 1994    *\n${'*'.repeat(40)}\n\n${sentence}`,
    'b.txt': `Session 14\nSaturday, 4 July 2020\n\n${sentence}`,
  });
  expect(edition.issues.map(({ id, date }) => `${id} ${date?.iso}`).sort()).toEqual([
    '14 2020-07-04',
    'v2-n7 1994-05',
  ]);
});

test.each(['------   --------  ------\n', ''])(
  'a header of two lines is read down its columns',
  async (ruler) => {
    const typed = `         Swim      Turns\nArmour   Modifier  Afloat\n${ruler}None     +10       30\nMail     -20       2`;
    expect(tablesIn(await bodyOf('a.txt', `${sentence}\n\n${typed}`))).toEqual([
      [
        ['Armour', 'Swim Modifier', 'Turns Afloat'],
        ['None', '+10', '30'],
        ['Mail', '-20', '2'],
      ],
    ]);
  },
);

test('a cell that leaves one space before the next column keeps to its own', async () => {
  const typed = 'Rope          3    Coiled\nGrapnel, iron 12   Heavy\nPitons        1    Twelve';
  expect(tablesIn(await bodyOf('a.txt', `${sentence}\n\n${typed}`))[0]?.[2]).toEqual([
    'Grapnel, iron',
    '12',
    'Heavy',
  ]);
});

test('a word broken at the end of a line is joined if the text has it whole', async () => {
  const typed =
    'A swimmer rolls once a minute, and then adds the mod-\nifier for armour. No other modifier counts for the half-\ndrowned, whatever they may say about it.';
  expect(await bodyOf('a.txt', typed)).toMatch(/adds the modifier for.*half-drowned/);
});

test('text in another alphabet that was misread is pointed out', async () => {
  const { report } = await imported({ 'a.txt': Uint8Array.from([0xcd, 0xee, 0xe2, 0xee, 0xf1, 0xf2, 0xe8]) });
  expect(report).toContain('save notes/a.txt as UTF-8');
});

test('a file of too many lines or tags is refused', async () => {
  const { failures } = await imported({ 'a.txt': 'a\n'.repeat(200_002), 'b.html': '<p>'.repeat(200_001) });
  expect(failures.map(({ message }) => /200000 (\w+)/.exec(message)?.[1])).toEqual(['lines', 'tags']);
});

test('a numbered table of contents stays a list, though it names departments', async () => {
  const body = await bodyOf(
    'a.txt',
    `${sentence}\n\n1. Editorial\n2. House Rules\n3. Letters\n\n${sentence}`,
  );
  expect(body).toContain('\n1. Editorial\n2. House Rules\n3. Letters\n');
});

test.each([
  'Rank|Range|Duration\n0-5|10 feet|1 minute\n6-10|50 feet|10 minutes\n11+|100 feet|1 hour',
  'Depth|Penalty\n5 ft|-5%\n10 ft|-10%\n15 ft|-20%',
  'Level|XP|Title\n1|0|Novice\n2|1,500|Adept\n3|4,000|Grand Master',
  'Ground|Foot|Horse|Cart\nRoad|24|40|16\nForest|12|16|-\nSwamp|6|n/a|n/a\nHills|15|20|8',
  'Roll|Result\n1-2|Lose 2 days\n3-4|Lose 1 day\n5-6|Gain 1 day',
])('a table gets back the columns that it lost: %j', async (rows) => {
  const body = await bodyOf('a.txt', `${sentence}\n${rows.replaceAll('|', ' ')}\n${sentence}`);
  expect(tablesIn(body)).toEqual([rows.split('\n').map((row) => row.split('|'))]);
});
