import { readKnownDice } from '../../formula/dice-notation.ts';
import { throwDice } from '../../formula/dice-throw.ts';
import { t } from '../../language/browser.ts';
import { describeThrow } from './describe.ts';
import { floorAfter } from './floor.ts';

/** The rest of the paragraph, item or cell. */
function wordsAfter(dice: HTMLElement): string {
  const rest = new Range();
  rest.selectNodeContents(dice.closest('p, li, td, th, dd, figcaption') ?? dice);
  rest.setStartAfter(dice);
  return rest.toString();
}

/** Throws dice that stand in some text, which may give them a lowest value. */
export function throwInText(dice: HTMLElement): { result: string; working: string } | undefined {
  const sum = readKnownDice(dice.textContent);
  if (!sum) return undefined;
  const { total, faces } = throwDice(sum);
  const least = floorAfter(wordsAfter(dice)) ?? total;
  const working = [describeThrow(sum, faces), total < least && t('raised to {least}', { least })];
  return {
    result: String(Math.max(total, least)).replace('-', '−'),
    working: working.filter(Boolean).join(', '),
  };
}
