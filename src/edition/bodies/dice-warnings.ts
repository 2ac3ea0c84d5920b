import { visit } from 'unist-util-visit';
import type { Problem } from '../../base/problems.ts';
import { faultInSum } from '../../campaign/calculator/dice-faults.ts';
import { diceInProse, readDice } from '../../formula/dice-notation.ts';
import type { Entry } from '../entry.ts';

const hasRules = /\bd[\d%f]+[!cdrx]|\dd[\d%f]+(?:k[hl]?\d*)?[!cdrx]/i;

/** No program reads `d6d6` as dropping dice, since one die has none to spare. */
const runTogether = /^1?d\d+d\d/i;

/** Dice in a text that are left as plain words, because they could mean two things or would never stop. */
export function diceWarnings({ source: { text, bodyStart }, reading }: Entry): Problem[] {
  const warnings: Problem[] = [];
  if (!hasRules.test(text)) return warnings;
  let from = bodyStart;
  visit(reading.tree, 'text', ({ value }) => {
    for (const [dice] of value.matchAll(diceInProse)) {
      const fault = warnings.length < 100 && !readDice(dice) && !runTogether.test(dice) && faultInSum(dice);
      if (!fault) continue;
      // Text nodes don't know their place.
      const at = Math.max(from, text.indexOf(dice, from));
      from = at + 1;
      warnings.push({
        ...reading.placeAt(at),
        ...fault,
        message: `${fault.message} Players can't roll it.`,
        warning: true,
      });
    }
  });
  return warnings;
}
