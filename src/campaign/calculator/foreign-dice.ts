import { diceRule } from '../../formula/dice-group.ts';
import { CompileError } from './errors.ts';

const dice = String.raw`(?<![\p{L}_])\d*d(?:\d+|%|f)`;

/** What Foundry and Roll20 write beside dice and formulas lack, each with what to write instead. */
const spellings: [pattern: string, fix: string][] = [
  [String.raw`^\s*/r(?:oll)?\b|\[\[`, 'Write just the dice, as in 1d20 + 5.'],
  [
    String.raw`(?<!@)\{[^{}]*\}k?[hl]?`,
    'Write max(d8!, d6!) for the highest of several rolls, or min for the lowest.',
  ],
  [String.raw`@[\w.{}|]+`, 'Make it an input, which "from" can fill from the character sheet.'],
  [
    String.raw`(?<=${dice}(?:${diceRule}){0,6}|[-+] ?\d{1,4}) ?\[[^\]]{0,60}\]`,
    'Take it out. A roll or a value can have a "label".',
  ],
  [
    String.raw`(?<=${dice}\S{0,20}\d)(?:[cds]?f)[<>=]*\d+`,
    'Name the roll, and count its failures apart, as in showing(pool, 8, 10) - showing(pool, 1).',
  ],
  [String.raw`(?<=${dice})(?:min|max)\d+`, 'Limit each die on its own, as in max(2, d6) + max(2, d6).'],
  [
    String.raw`(?<=${dice})x=?\d+(?=cs|k[hl])`,
    'An x multiplies. To explode, write ! or !on>=9, as in 5d10!cs>=8.',
  ],
];

/** Why a formula that couldn't be read failed, if it was pasted from another program. */
export function foreignDiceError(formula: string): CompileError | undefined {
  if (formula.length > 500 || !new RegExp(dice, 'iu').test(formula)) return undefined;
  for (const [pattern, fix] of spellings) {
    const [found] = new RegExp(pattern, 'iu').exec(formula) ?? [];
    if (found) return new CompileError(`"${found.trim()}" belongs to another program's dice.`, fix);
  }
  return undefined;
}
