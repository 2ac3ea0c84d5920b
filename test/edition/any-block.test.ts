import { expect, test } from 'vitest';
import { plainText } from '../../src/edition/text.ts';
import { page } from '../support/campaign.ts';
import { seeded } from '../support/random.ts';
import { editionOf, nodesOf, problemsOf, treeOf } from './read.ts';

const rounds = 120;

test('however a table’s ranges are spelt, each total leads to its own row', async () => {
  const { below, pick } = seeded(17);
  const tables = Array.from({ length: rounds }, () => {
    const [header, least, most] = pick<[string, number, number]>([
      ['d6', 1, 6],
      ['**D10**', 1, 10],
      ['Roll (2d6)', 2, 12],
      ['2D + DM', 2, 12],
      ['1W20', 1, 20],
      ['d%', 1, 100],
      ['d100+Level', 1, 100],
      ['4dF', -4, 4],
      ['2d6-7', -5, 5],
    ]);
    const spelt = (total: number) => {
      if (total < 0) return pick(['-', '−', '–']) + -total;
      if (most === 100)
        return String(total)
          .padStart(2, '0')
          .slice(-2 - below(2));
      return least < 0 ? pick(['', '+']) + total : String(total);
    };
    const rows: { low: number; high: number; cell: string }[] = [];
    for (let low = least; low <= most; low = rows.at(-1)!.high + 1) {
      const high = Math.min(most, low + below(most === 100 ? 30 : 4));
      const [from, to] = [spelt(low), spelt(high)];
      const joints = least < 0 ? [' to ', '..', ' bis '] : ['-', '–', ' - ', ' — ', ' to ', '..', '~', ' à '];
      const cell = pick([
        low === high ? from : from + pick(joints) + to,
        ...(high === low + 1 ? [from + pick([', ', '/', ' or ', ' & ']) + to] : []),
        ...(low === least && high < most ? [`${to} or less`, `≤ ${to}`, `<${high + 1}`, `${to}-`] : []),
        ...(high === most && low > least ? [`${from}+`, `${from} or more`, `>${low - 1}`, `ab ${from}`] : []),
      ]);
      rows.push({ low, high, cell });
    }
    const lines = rows.map(
      ({ cell }) => `| ${pick([cell, `**${cell}**`, cell.replace(' ', '\u00A0')])} | x |`,
    );
    return { rows, text: [`| ${header} | Result |`, '|-|-|', ...lines].join('\n') };
  });
  const read = nodesOf(await treeOf(tables.map(({ text }) => text).join('\n\n')), 'table');
  for (const [place, { rows, text }] of tables.entries()) {
    const rowsFor = (total: number) =>
      read[place].roll?.results
        .filter(({ ranges }) => ranges.some(([low, high]) => low <= total && total <= high))
        .map(({ row }) => row);
    const found = rows.map(({ low, high }) => [rowsFor(low), rowsFor(high)]);
    expect.soft(found, text).toEqual(rows.map((_, row) => [[row], [row]]));
  }
});

test('any stat block is printed with all its words, or has a problem at a line', async () => {
  const { below, pick } = seeded(23);
  const keys = [
    'hull',
    'Jump range',
    'crew',
    'weapons',
    'TL',
    'constructor',
    '__proto__',
    'name',
    'stats',
    'hp',
  ];
  const marks = [
    '',
    '',
    '',
    ', 2D+1',
    ' (+1)',
    ': far',
    ' 50%',
    ' *a*',
    ' & b',
    ' [c]',
    ' "d"',
    "'s",
    ' - e',
    ' @f',
    '!',
  ];
  const slips = [
    '\t',
    ' ',
    ':',
    '- ',
    '[',
    ']',
    '{',
    '}',
    '"',
    '\n',
    '\n  ',
    '&a ',
    '*a ',
    '? ',
    '|',
    '\n---\n',
  ];
  const blocks = Array.from({ length: rounds }, () => {
    const words: string[] = [];
    const word = () => `zq${words.push(`zq${words.length + 1}x`)}x`;
    const value = () => word() + pick(marks);
    const lines = [...new Set(Array.from({ length: 1 + below(5) }, () => pick(keys)))].map((key) =>
      pick([
        () => `${key}: ${value()}`,
        () => `${key}: [${word()}, ${word()}]`,
        () => `${key}: { A: ${word()}, B: ${word()} }`,
        () => `${key}:\n  - ${value()}\n  - ${value()}`,
        () => `${key}:\n  - name: ${value()}\n    desc: ${value()}`,
        () => `${key}: |\n  ${value()}\n\n  ${value()}`,
      ])(),
    );
    let text = lines.join('\n');
    const places = [...text.matchAll(/^|(?<=[ :])|$/gm)].map(({ index }) => index);
    if (below(2)) text = text.replace(new RegExp(`(?<=^[^]{${pick(places)}})`), pick(slips));
    return { words, text };
  });
  const files = Object.fromEntries(
    blocks.map(({ text }, place) => [
      `lore/${place}.md`,
      page({ title: `Ship ${place}` }, `\`\`\`statblock\n${text}\n\`\`\``),
    ]),
  );
  const problems = await problemsOf(files);
  for (const problem of problems)
    expect.soft(problem).toMatch(/^content\/lore\/\d+\.md:[1-9]\d*:\d+ +Warning: (?![^]*undefined)/);
  for (const { id, body } of (await editionOf(files)).plainPages) {
    const { words, text } = blocks[Number(id)];
    const printed = plainText(body.tree).toLowerCase();
    expect
      .soft(
        words.filter((word) => !printed.includes(word)),
        text,
      )
      .toEqual([]);
  }
});
