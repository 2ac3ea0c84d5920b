import { t } from '../language/browser.ts';
import type { NamedValue } from './calculator.ts';
import type { Step } from './evaluation.ts';
import { formatValue, rangeJoint } from './format.ts';
import type { Formula } from './formula.ts';
import { resultOf } from './result.ts';
import type { Evaluator } from './evaluator.ts';

/** Operators from the loosest to the tightest. */
const precedence = ['or', 'and', 'not', '=≠<≤>≥', '+−', '×÷', '^'];
const tightest = precedence.length;

/** The words that the working shows in place of these functions' names. */
const plainNames = (): Record<string, string> => ({
  floor: t('round down'),
  ceil: t('round up'),
  mean: t('average'),
  and: t('and'),
  or: t('or'),
  not: t('not'),
  round: t('round'),
  lowest: t('lowest'),
  highest: t('highest'),
  showing: t('showing'),
  count: t('count'),
  sum: t('sum'),
  product: t('product'),
  chance: t('chance'),
});
const wordFor = (name: string): string => plainNames()[name] ?? name;

/** A step for each value that the results used, following only the branches taken. */
export function workingOf(used: NamedValue[], evaluator: Evaluator): Step[] {
  // With a bad input, most steps would only repeat that.
  if (evaluator.calculator.inputs.some((input) => evaluator.readInput(input).problem)) return [];
  return used.flatMap((value) => {
    const { label, hidden, text: result, value: plain } = resultOf(value, evaluator);
    if (hidden) return [];
    const [words = '', numbers = ''] = value.labels
      ? []
      : [false, true].map((filled) => printFormula(value.formula, evaluator, filled));
    const isBare = (text: string): boolean =>
      [result, `${words} (${result.toLowerCase()})`].includes(text) || /^−?[\d.,\u00a0\u202f]+$/.test(text);
    return {
      label,
      words: isBare(words) || words === numbers || words === label ? '' : words,
      numbers: isBare(numbers) ? '' : numbers,
      joint: typeof plain === 'boolean' ? '? ' : ' = ',
      result,
    };
  });
}

/** A formula in the calculator's own words, or `filled` with the numbers that are known. */
export function printFormula(
  formula: Formula,
  evaluator: Pick<Evaluator, 'knownValue' | 'definitions' | 'printPool'>,
  filled: boolean,
  least = -1,
): string {
  const part = (inner: Formula, level = 0): string => printFormula(inner, evaluator, filled, level);
  const call = (name: string, parts: Formula[]): string =>
    `${wordFor(name)}(${parts.map((each) => part(each)).join(t.decimal === '.' ? ', ' : '; ')})`;
  const bracket = (text: string, level: number): string => (level < least ? `(${text})` : text);
  const term = (label?: string): string => {
    const value = filled || !label ? evaluator.knownValue(formula) : undefined;
    if (value === undefined) return label ?? '…';
    const text = value === null ? t('none') : formatValue(value);
    if (label && (value === null || typeof value === 'boolean')) return `${label} (${text.toLowerCase()})`;
    return text.startsWith('−') ? bracket(text, 4) : text;
  };

  // A cell or an option that holds dice shows them.
  const row = filled && formula.kind === 'cell' && evaluator.knownValue(formula.row);
  if (row) return part(formula.cells[String(row)] as Formula, least);
  const place = filled && formula.kind === 'pick' && evaluator.knownValue(formula.place);
  if (place) return part(formula.items[Number(String(place))] as Formula, least);
  const own = formula.label ? term(formula.label) : filled && evaluator.printPool?.(formula);
  if (own) return own;
  switch (formula.kind) {
    case 'name': {
      const definition = evaluator.definitions.get(formula.name);
      const isRoll = definition && 'formula' in definition && !('random' in definition);
      if (filled && isRoll && evaluator.knownValue(formula) === undefined)
        return part(definition.formula, least);
      return term(definition?.label ?? formula.name);
    }
    case 'operation': {
      const { name, parts } = formula;
      const [left, right] = parts as [Formula, Formula?];
      const level = precedence.findIndex(
        (names) => names === name || (name.length === 1 && names.includes(name)),
      );
      if (name === 'clamp') {
        const [number, low, high] = parts.map((each) => part(each)) as [string, string, string];
        return bracket(t('{number}, held between {low} and {high}', { number, low, high }), -1);
      }
      if (level < 0) return call(name, parts);
      if (level < 2 && evaluator.knownValue(left) === (name === 'or')) return part(left, least);
      if (!right) return bracket((name === 'not' ? `${wordFor(name)} ` : name) + part(left, tightest), level);
      return bracket(
        `${part(left, name === '^' ? tightest : level)} ${wordFor(name)} ${part(right, level + 1)}`,
        level,
      );
    }
    case 'if': {
      const test = evaluator.knownValue(formula.test);
      if (test === undefined) return call('if', [formula.test, formula.yes, formula.no]);
      return part(test ? formula.yes : formula.no, least);
    }
    case 'dice': {
      const [count, sides] = [formula.count, formula.sides].map((each) =>
        part(each, tightest).replace(/^\p{L}.*/u, '($&)'),
      );
      const dice =
        (count === '1' ? t('D [a die, as in D10]') : count + t('d [dice, as in 2d6]')) +
        (formula.notation ?? sides);
      return formula.keep
        ? `${wordFor(formula.lowest ? 'lowest' : 'highest')}(${dice}, ${part(formula.keep)})`
        : dice;
    }
    case 'sum':
    case 'product':
      if (!formula.counter && formula.each.kind === 'if')
        return call('count', [formula.to, formula.each.test]);
      return `${wordFor(formula.kind)}(${part(formula.each)}, ${t('for [as in: for n = 1 to 3]')} ${formula.counter} = ${part(formula.from)}${rangeJoint()}${part(formula.to)})`;
    case 'chance':
    case 'mean':
      return call(formula.kind, [formula.formula]);
    default:
      return term();
  }
}
