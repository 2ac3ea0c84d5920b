import { t } from '../language/browser.ts';
import type { Calculator, Input, NamedValue, Roll } from './calculator.ts';
import type { Dice } from './dice-group.ts';
import { diceOdds } from './dice-odds.ts';
import { WorkLimit } from './work-limit.ts';
import type { barsOf } from './histogram.ts';
import type { InputState, RollState, Typed } from './evaluation.ts';
import { formatValue } from './format.ts';
import { oddsOfQuery, oddsOf, type Environment, type Assumptions } from './formula-odds.ts';
import type { Cell, Formula } from './formula.ts';
import { fraction, type Fraction } from './fraction.ts';
import { certain, onlyValue, sortedValues, type Odds } from './odds.ts';
import { defaultText, readInput } from './read-input.ts';
import { readDieFace, writeNumber } from './read-number.ts';
import { EvaluationError, isNumber, valueOrError, type Value } from './value.ts';

type Definition = Input | Roll | NamedValue;

export interface ReadRoll {
  odds: Odds;
  totals: Fraction[];
  thrown?: Fraction;
  problem?: string;
  /** What the page shows in place of that, for a roll whose dice are given one by one. */
  shown?: Partial<RollState>;
}

/** Evaluates a calculator for one set of inputs, each name at most once, and records the names and table rows used. */
export class Evaluator implements Environment {
  readonly calculator: Calculator;
  readonly typed: Typed;
  readonly limit: WorkLimit;
  readonly definitions: Map<string, Definition>;
  /** Says how an open result ranges, where its highest or lowest value is only a cut-off. */
  declare endlessRange?: (odds: Odds, format: (value: Value) => string) => string | undefined;
  /** Draws the bars, where they have a long tail. */
  declare barsOf?: typeof barsOf;
  /** A handful, or the dice of a pool's name, as the working shows them. */
  declare printPool?: (formula: Formula) => string | undefined;
  readonly usedNames = new Set<string>();
  readonly #namedRows = new Map<string, Set<number>>();
  readonly #foundRows = new Map<string, Set<number>>();
  readonly #known = new Map<string, Odds | EvaluationError>();

  constructor(calculator: Calculator, typed: Typed, limit = new WorkLimit()) {
    const { inputs, rolls, values } = calculator;
    this.calculator = calculator;
    this.typed = typed;
    this.limit = limit;
    this.definitions = new Map([...inputs, ...rolls, ...values].map((each) => [each.name, each]));
  }

  /** The same calculator, worked out for other inputs. */
  with(typed: Typed, limit?: WorkLimit): this {
    return new (this.constructor as typeof Evaluator)(
      this.calculator,
      { ...this.typed, ...typed },
      limit,
    ) as this;
  }

  useCell({ table, row: how }: Cell, row?: number): void {
    const tables = how.kind === 'number' ? this.#namedRows : this.#foundRows;
    const rows = tables.get(table) ?? new Set<number>();
    tables.set(table, row === undefined ? rows : rows.add(row));
  }

  /** The rows to mark in each table: those that inputs or dice chose or, failing any, those that formulas name. */
  rowsInUse(): Record<string, number[]> {
    return Object.fromEntries(
      [...this.#namedRows, ...this.#foundRows].map(([table, rows]) => [table, [...rows]]),
    );
  }

  oddsOfName(name: string, assumed: Assumptions): Odds {
    const definition = this.definitions.get(name);
    // A sum's counter has no value outside the sum, where printing the working may ask for it.
    if (!definition) throw new EvaluationError(name);
    this.usedNames.add(name);
    if ('random' in definition && definition.random && assumed.rolled) {
      return oddsOfQuery(definition, this, { ...assumed, counters: undefined });
    }
    return this.remember(name, () => this.#workOut(definition));
  }

  oddsOfDice(dice: Dice): Odds {
    return this.remember(JSON.stringify(dice), () => diceOdds(dice, this.limit));
  }

  oddsOfValue(value: NamedValue): Odds | EvaluationError {
    return valueOrError(() => this.oddsOfName(value.name, {}));
  }

  /** A formula's one value. Undefined if it depends on unthrown dice or can't be worked out. */
  knownValue(formula: Formula): Value | undefined {
    const odds = valueOrError(() => oddsOf(formula, this, {}));
    return odds instanceof EvaluationError ? undefined : onlyValue(odds);
  }

  /** False only when the test is known to fail. With no test, or while dice or a bad input leave it open, true. */
  mayHold(test?: Formula): boolean {
    const holds = test && this.knownValue(test);
    return holds !== false && holds !== null;
  }

  readInput(input: Input): InputState {
    const applies = this.mayHold(input.when);
    const read = readInput(input, this.textOf(input.name) ?? defaultText(input));
    const { name, label } = input;
    return { name, label, input, applies, ...(applies || 'value' in read ? read : { value: input.default }) };
  }

  /** A roll's odds before it is thrown, and what was typed for it. */
  readRoll(roll: Roll): ReadRoll {
    const odds = oddsOfQuery(roll, this);
    const text = this.textOf(roll.name)?.trim();
    const totals = sortedValues(odds).filter(isNumber);
    if (!text) return { odds, totals };
    const thrown = readDieFace(text, totals);
    if (thrown) return { odds, totals, thrown };
    const [low, high] = [totals[0], totals.at(-1)].map((total) => formatValue(total ?? null)) as [
      string,
      string,
    ];
    return {
      odds,
      totals,
      problem: t('Enter a number that these dice can give, from {low} to {high}.', { low, high }),
    };
  }

  /** Throws a roll, and gives what a player would type for it. */
  throwRoll(roll: Roll, random: () => number): string | undefined {
    const odds = oddsOfQuery(roll, this);
    let draw = (BigInt(Math.floor(random() * 2 ** 53)) * odds.total) >> 53n;
    const value = odds.outcomes.find(([, ways]) => (draw -= ways) < 0n)?.[0];
    return value ? writeNumber(value as Fraction) : undefined;
  }

  protected remember(name: string, work: () => Odds): Odds {
    const odds = this.#known.get(name) ?? valueOrError(work);
    this.#known.set(name, odds);
    if (odds instanceof EvaluationError) throw odds;
    return odds;
  }

  protected textOf(name: string): string | undefined {
    return Object.hasOwn(this.typed, name) ? this.typed[name] : undefined;
  }

  #workOut(definition: Definition): Odds {
    if ('random' in definition) return oddsOfQuery(definition, this);
    // Throws if the `when` test can't be worked out, so that no result rests on a guess.
    if (definition.when) oddsOf(definition.when, this, {});
    const needed = (): EvaluationError =>
      new EvaluationError(t('Check “{label}”.', { label: definition.label }));
    if ('formula' in definition) {
      if (!this.mayHold(definition.when)) return certain(fraction(0));
      const { odds, thrown, problem } = this.readRoll(definition);
      if (problem) throw needed();
      return thrown ? certain(thrown) : odds;
    }
    const { applies, value } = this.readInput(definition);
    if (value === undefined) throw needed();
    if (definition.kind === 'yes-no') return certain(applies && value === 'true');
    if (definition.kind === 'number') return certain(fraction(applies ? value : 0));
    const chosen = applies ? value : definition.default;
    return certain(fraction(definition.options.findIndex(({ id }) => id === chosen)));
  }
}
