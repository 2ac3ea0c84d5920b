import { faultInSum } from '../../../../campaign/calculator/dice-faults.ts';
import { readDice } from '../../../../formula/dice-notation.ts';
import { totalsOf } from '../../../../formula/dice-totals.ts';
import type { Editor } from '../handle.ts';
import { addTable } from '../table/edit-table.tsx';
import { apply } from './apply.ts';
import { ask } from './ask.tsx';

export async function addDice(editor: Editor): Promise<void> {
  const dice = await ask(editor, {
    title: 'Dice',
    label: 'Which dice?',
    hint: 'Such as 2d6+1, 4d6dl1, 4dF or 5d10cs>=8. Players tap them to roll. You can also just type them in the text.',
    button: 'Add the dice',
    check: (answer) => {
      const fault = faultInSum(answer);
      if (fault) return `${fault.message} ${fault.fix}`;
      return readDice(answer) ? undefined : 'Write the dice as in 2d6+1, d20 or 4d6kh3.';
    },
  });
  if (dice) apply(editor, (state) => state.replaceSelection(asProse(dice)));
}

/** Dice as a sentence must have them: `dF` needs its count, and a last `!` brackets. */
function asProse(dice: string): string {
  const text = dice
    .replace(/\s/g, '')
    .replace(/(?<!\d)df/gi, '1$&')
    .replaceAll('*', '×');
  return text.endsWith('!') ? `(${text})` : text;
}

/** With more totals than this, each row gets a range of them. */
const mostRows = 36;

function totalsIn(dice: string): number[] | undefined {
  const sum = readDice(dice);
  return sum && totalsOf(sum);
}

/** Adds a table with a row for every total of some dice. */
export async function addRollTable(editor: Editor): Promise<void> {
  const dice = await ask(editor, {
    title: 'Table that rolls',
    label: 'Which dice?',
    hint: 'Such as d6, 2d6 or d100. A row can have a range, such as 1-3, and a link to another table.',
    button: 'Add the table',
    check: (answer) => (totalsIn(answer) ? undefined : 'Write the dice as in d6, 2d6 or d100.'),
  });
  const totals = dice && totalsIn(dice);
  if (!totals) return;
  const size = totals.length > mostRows ? Math.ceil(totals.length / 10) : 1;
  const rows = Object.values(Object.groupBy(totals, (_, index) => Math.floor(index / size))).map(
    (some = []) => [[...new Set([some[0], some.at(-1)])].join('–'), ''],
  );
  addTable(editor, [[dice.replace(/\s/g, ''), 'Result'], ...rows], [1, 1]);
}
