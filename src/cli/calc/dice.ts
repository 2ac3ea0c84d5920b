import { Refusal } from '../../base/problems.ts';
import { compileCalculator, readCalculator } from '../../campaign/calculator/index.ts';
import type { Calculator } from '../../formula/calculator.ts';
import { withSides } from '../../formula/dice-notation.ts';

/** A calculator for a name that is dice, such as `4d6dl1`, or a formula of them. Undefined for any other name. */
export function diceCalculator(typed: string): Calculator | undefined {
  // No campaign is read for dice, so German's are taken in any.
  const name = withSides(typed).replace(/(?<![a-z])W(?=[\d%])/g, 'd');
  const isFormula = /[([{@/+]/.test(name) && /(?<![a-z])d(\d|%|f\b|ice\s*\()/i.test(name);
  const isDice = /^\d*d(\d|%|f\b)/i.test(name) && !/[a-z]{5}|-[a-ce-z]/i.test(name);
  if (!isFormula && !isDice) return undefined;
  const text = JSON.stringify(
    /\b(?:chance|mean)\(/i.test(name)
      ? { values: { result: name } }
      : { rolls: { dice: name }, values: { average: 'mean(dice)', total: 'dice' } },
  );
  const { source } = readCalculator({ text, place: { file: '', line: 1, column: 1 } }, { name, title: name });
  const unavailable = { message: 'Dice on their own read no table.', fix: 'Put them in a calculator.' };
  const { calculator, problems = [] } =
    (source && compileCalculator(source, { coins: [], table: () => ({ unavailable }) })) ?? {};
  if (problems[0]) throw new Refusal(`${problems[0].message}\n  ${problems[0].fix}`);
  return calculator;
}
