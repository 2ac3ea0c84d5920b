import { listDice } from '../../formula/dice-words.ts';
import type { Evaluation, InputState, RollState } from '../../formula/evaluation.ts';
import { describeRange } from '../../formula/read-input.ts';

/** Lines whose cells are lined up. */
export function columns(rows: string[][], indent = ''): string {
  const widths: number[] = [];
  for (const row of rows)
    row.forEach((cell, index) => (widths[index] = Math.max(widths[index] ?? 0, cell.length)));
  return rows
    .map(
      (row) =>
        indent +
        row
          .map((cell, index) => cell.padEnd(widths[index] ?? 0))
          .join('  ')
          .trimEnd(),
    )
    .join('\n');
}

/** The main answer first, as on the page, and then the other results, the inputs, the odds and the working. */
export function describeEvaluation(
  title: string,
  { answer, results, inputs, rolls, explain }: Evaluation,
): string {
  const { chart, working } = explain();
  const sections: [string, string[][]][] = [
    [
      'Results',
      results.filter((each) => each !== answer && !each.hidden).map(({ label, text }) => [label, text]),
    ],
    [
      'Inputs',
      [
        ...inputs.filter(({ applies }) => applies).map(describeInput),
        ...rolls.filter(({ applies }) => applies).map(describeRoll),
      ],
    ],
    [
      'Odds before the roll',
      chart?.kind === 'histogram' ? chart.bands.map(({ label, text }) => [label, text]) : [],
    ],
    [
      'Working',
      working
        .filter(({ numbers }) => numbers)
        .map(({ label, numbers, joint, result }) => [`${label}: ${numbers}${joint}${result}`]),
    ],
  ];
  return [
    `${title}\n${answer.label}: ${answer.text || 'none'}`,
    ...sections
      .filter(([, rows]) => rows.length > 0)
      .map(([heading, rows]) => `${heading}\n${columns(rows, '  ')}`),
  ].join('\n\n');
}

/** Dice are joined by commas here, so that the pair can be typed again as it stands. */
function describeRoll({ name, label, dice, value = '', entry }: RollState): string[] {
  const thrown = entry?.dice.length ? `, showing ${listDice(entry.dice)}` : '';
  return [`${name}=${value.replaceAll(' ', ',')}`, `${label}: ${dice}${thrown}`];
}

function describeInput({ input, value }: InputState): string[] {
  const allowed =
    input.kind === 'number'
      ? describeRange(input)
      : input.kind === 'choice'
        ? input.options.map(({ id }) => id).join(', ')
        : 'true or false';
  return [`${input.name}=${value}`, `${input.label}: ${allowed}`];
}
