import type { Calculator, Input, NamedValue, Roll } from './calculator.ts';
import type { Dice } from './dice-notation.ts';
import { diceOdds } from './dice-odds.ts';
import { Effort } from './effort.ts';
import type { InputState, Typed } from './evaluation.ts';
import { formatValue } from './format.ts';
import { answer, oddsOf, type Names, type Supposed } from './formula-odds.ts';
import type { Cell, Formula } from './formula.ts';
import { fraction, type Fraction } from './fraction.ts';
import { byValue, certain, onlyValue, type Odds } from './odds.ts';
import { readInput } from './read-input.ts';
import { readDieFace } from './read-number.ts';
import { Unanswerable, isNumber, orReason, type Value } from './value.ts';

type Definition = Input | Roll | NamedValue;

/** A calculator with one set of inputs. It works each name out when first asked, and remembers what it used. */
export class Run implements Names {
  readonly calculator: Calculator;
  readonly typed: Typed;
  readonly effort: Effort;
  readonly definitions: Map<string, Definition>;
  readonly usedNames = new Set<string>();
  private readonly namedRows = new Map<string, Set<number>>();
  private readonly foundRows = new Map<string, Set<number>>();
  private readonly known = new Map<string, Odds | Unanswerable>();

  constructor(calculator: Calculator, typed: Typed, effort = new Effort()) {
    const { inputs, rolls, values } = calculator;
    this.calculator = calculator;
    this.typed = typed;
    this.effort = effort;
    this.definitions = new Map([...inputs, ...rolls, ...values].map((each) => [each.name, each]));
  }

  useCell({ table, row: how }: Cell, row?: number): void {
    const tables = how.kind === 'number' ? this.namedRows : this.foundRows;
    const rows = tables.get(table) ?? new Set<number>();
    tables.set(table, row === undefined ? rows : rows.add(row));
  }

  /** Where inputs or dice find a table's row, the rows that formulas merely consult by name aren't marked. */
  rowsInUse(): Record<string, number[]> {
    return Object.fromEntries(
      [...this.namedRows, ...this.foundRows].map(([table, rows]) => [table, [...rows]]),
    );
  }

  oddsOfName(name: string, supposed: Supposed): Odds {
    const definition = this.definitions.get(name);
    // Only the working gets here, when it looks inside a sum without its counter.
    if (!definition) throw new Unanswerable(name);
    this.usedNames.add(name);
    if ('random' in definition && definition.random && supposed.rolled) {
      return answer(definition, this, { ...supposed, counters: undefined });
    }
    return this.remember(name, () => this.workOut(definition));
  }

  oddsOfDice(dice: Dice): Odds {
    return this.remember(JSON.stringify(dice), () => diceOdds(dice, this.effort));
  }

  oddsOfValue(value: NamedValue): Odds | Unanswerable {
    return orReason(() => this.oddsOfName(value.name, {}));
  }

  /** A formula's value, unless dice or a problem leave it open. */
  settle(formula: Formula): Value | undefined {
    const odds = orReason(() => oddsOf(formula, this, {}));
    return odds instanceof Unanswerable ? undefined : onlyValue(odds);
  }

  /** False only when the test is known to fail. With no test, or while dice or a bad input leave it open, true. */
  mayHold(test?: Formula): boolean {
    const holds = test && this.settle(test);
    return holds !== false && holds !== null;
  }

  readInput(input: Input): InputState {
    const applies = this.mayHold(input.when);
    const read = readInput(input, this.textOf(input.name) ?? input.default);
    return { input, applies, ...(applies || 'value' in read ? read : { value: input.default }) };
  }

  /** A roll's odds before it is thrown, and what was typed for it. */
  readRoll(roll: Roll): { odds: Odds; totals: Fraction[]; thrown?: Fraction; problem?: string } {
    const odds = answer(roll, this);
    const text = this.textOf(roll.name)?.trim();
    const totals = [...odds.outcomes]
      .sort(byValue)
      .map(([value]) => value)
      .filter(isNumber);
    if (!text) return { odds, totals };
    const thrown = readDieFace(text, totals);
    if (thrown) return { odds, totals, thrown };
    const [low, high] = [totals[0], totals.at(-1)].map((total) => formatValue(total ?? null));
    return { odds, totals, problem: `Enter a number that these dice can give, from ${low} to ${high}.` };
  }

  private remember(name: string, work: () => Odds): Odds {
    const odds = this.known.get(name) ?? orReason(work);
    this.known.set(name, odds);
    if (odds instanceof Unanswerable) throw odds;
    return odds;
  }

  private textOf(name: string): string | undefined {
    return Object.hasOwn(this.typed, name) ? this.typed[name] : undefined;
  }

  private workOut(definition: Definition): Odds {
    if ('random' in definition) return answer(definition, this);
    // A condition that can't be worked out stops whatever needs this.
    if (definition.when) oddsOf(definition.when, this, {});
    const needed = (): Unanswerable => new Unanswerable(`Check “${definition.label}”.`);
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
