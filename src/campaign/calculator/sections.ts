import type { Display } from '../../formula/calculator.ts';
import type { Formula } from '../../formula/formula.ts';
import type { Config } from '../config.ts';
import type { Defined, Definitions } from './definitions.ts';
import { compileInput } from './inputs.ts';
import { CompileError } from './errors.ts';
import { partsOf } from './analyzer.ts';
import { isPool } from './pools.ts';
import type { CalculatorSource, InputSource, RollSource, ValueSource } from './source.ts';
import { asNumber, asYesNo, none } from './term.ts';

/** One input, roll or value that is waiting to be compiled. */
interface Item<Source> {
  path: [section: string, name: string];
  name: string;
  label: string;
  source: Source;
}

/** Makes every name of a calculator known, without compiling any. */
export function declareAll(source: CalculatorSource, names: Definitions): void {
  function declare<Source extends { label?: string }>(
    section: string,
    items: Record<string, Source>,
    define: (item: Item<Source>, names: Definitions) => Defined,
  ): void {
    for (const [name, source] of Object.entries(items)) {
      const label = source.label ?? name.replace(/_/g, ' ').replace(/^./u, (first) => first.toUpperCase());
      const item: Item<Source> = { path: [section, name], name, label, source };
      names.report.attempt(item.path, () =>
        names.declare({ name, label, define: () => define(item, names) }),
      );
    }
  }
  declare('inputs', source.inputs, defineInput);
  declare('rolls', source.rolls, defineRoll);
  declare('working', source.working, defineValue);
  declare('values', source.values, defineValue);
}

function condition({ path, source }: Item<{ when?: string }>, names: Definitions): Formula | undefined {
  const { when } = source;
  if (when === undefined) return undefined;
  return names.report.at([...path, 'when'], () => {
    const formula = asYesNo(names.compile(when), '"when"');
    const mayFollowDice = path[0] === 'values' || path[0] === 'working';
    if (mayFollowDice || !names.analyzer.of(formula).random) return formula;
    throw new CompileError(
      "Whether to ask for this can't depend on dice.",
      'Test the roll with if() in the value that uses it.',
    );
  });
}

function defineInput(item: Item<InputSource>, names: Definitions): Defined {
  const { path, name, label, source } = item;
  const { hint, from, row } = source;
  const table = row === undefined ? undefined : names.report.at([...path, 'row'], () => names.table(row));
  const { input, kind } = names.report.at(path, () =>
    compileInput({ name, label, hint, from }, source, table),
  );
  return { definition: { ...input, when: condition(item, names) }, kind };
}

function defineRoll(item: Item<RollSource>, names: Definitions): Defined {
  const { path, name, label, source } = item;
  const formula = names.report.at([...path, 'dice'], () => {
    const dice = asNumber(names.compile(source.dice), 'A roll');
    const usesRoll = (part: Formula): boolean =>
      names.analyzer.of(part).random && (part.kind === 'name' || partsOf(part).some(usesRoll));
    if (usesRoll(dice) && !isPool(dice, names.analyzer))
      throw new CompileError(
        "One roll can't be made from another, which may only say how many dice to throw, or which.",
        'Put this under "values" or "working". To throw some dice again, write as in (5 - showing(pool, 6))d6.',
      );
    if (names.analyzer.of(dice).hasLooseDice) return dice;
    throw new CompileError(
      'This roll has no dice.',
      'Write dice such as D100 or 2d6, or put it under "values".',
    );
  });
  const { rolls } = names.analyzer.of(formula);
  const after = rolls.length > 0 ? rolls : undefined;
  return {
    definition: { name, label, formula, shared: [], after, when: condition(item, names) },
    kind: { is: 'number' },
  };
}

function defineValue(item: Item<ValueSource>, names: Definitions): Defined {
  const { path, name, label, source } = item;
  const { formula: yes, kind } = names.report.at([...path, 'formula'], () => {
    const term = names.compile(source.formula);
    // As a whole value, `d6!>5` reads as well either way.
    if ('asDice' in term.kind && /![<>≤≥]/.test(source.formula))
      throw new CompileError(term.kind.asDice.message, term.kind.asDice.fix);
    return term;
  });
  const test = condition(item, names);
  const formula: Formula = test ? { kind: 'if', test, yes, no: none.formula } : yes;
  const unit = source.unit ?? (yes.kind === 'chance' ? ['%'] : []);
  const display = names.report.at([...path, 'unit'], () => displayOf(unit, names.context.coins));
  const labels = 'options' in kind ? kind.options.map((option) => option.label) : undefined;
  const { random } = names.analyzer.of(formula);
  return {
    definition: {
      name,
      label,
      ...display,
      signed: source.signed,
      labels,
      formula,
      shared: names.analyzer.sharedIn([formula]),
      random,
    },
    kind,
  };
}

/** Each value's `shown` test, by name. They are compiled after the values, so that a test may use its own value. */
export function compileShownTests(
  source: CalculatorSource,
  names: Definitions,
): Map<string, Formula | undefined> {
  const tests = new Map<string, Formula | undefined>();
  for (const section of ['working', 'values'] as const) {
    for (const [name, { shown }] of Object.entries(source[section])) {
      if (shown === undefined) continue;
      tests.set(
        name,
        names.report.attempt([section, name, 'shown'], () => asYesNo(names.compile(shown), '"shown"')),
      );
    }
  }
  return tests;
}

function displayOf(unit: string[], [first]: Config['coins']): Display {
  const name = unit.at(-1);
  const isCoins = name?.toLowerCase() === 'coins';
  if (isCoins && !first)
    throw new CompileError(
      'This campaign has no coins.',
      'List them under "coins" in campaign.yaml, or name a unit.',
    );
  if (isCoins || (first && name === first.symbol)) return { money: true };
  return { unit: name, singular: unit.length > 1 ? unit[0] : undefined };
}

/** Money in a table counts in the first coin, so a result labelled with a lesser one would be misread. */
export function checkCoinUnits({ values }: CalculatorSource, { tables, context, report }: Definitions): void {
  const [first, ...lesser] = context.coins;
  if (![...tables.values()].some(({ gaveMoney }) => gaveMoney)) return;
  for (const [name, { unit }] of Object.entries(values)) {
    const coin = lesser.find(({ symbol }) => unit?.includes(symbol));
    if (!coin) continue;
    report.attempt(['values', name, 'unit'], () => {
      const message = `Money from a table is counted in ${first?.symbol}, so a result can't be in ${coin.symbol}.`;
      throw new CompileError(message, 'Write "unit: coins", which shows any amount in the right coins.');
    });
  }
}
