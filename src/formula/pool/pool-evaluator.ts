import { obtain } from '../../base/lazy.ts';
import type { Roll } from '../calculator.ts';
import type { Dice } from '../dice-group.ts';
import type { Typed } from '../evaluation.ts';
import { Evaluator, type ReadRoll } from '../evaluator.ts';
import type { DiceFormula, Formula } from '../formula.ts';
import { averageOf, oddsOf, type Assumptions } from '../formula-odds.ts';
import { fraction, type Fraction } from '../fraction.ts';
import { certain, type Odds } from '../odds.ts';
import { plainFigures } from '../read-number.ts';
import { EvaluationError, valueOrError, type Value } from '../value.ts';
import type { WorkLimit } from '../work-limit.ts';
import { printFormula } from '../working.ts';
import { barsWithTails, chanceWithoutCutOff, endlessRange, withoutCutOff } from './cut-off.ts';
import { eachThrow } from './each-throw.ts';
import { givenAll, givenHandful, printHandful } from './handfuls.ts';
import { totalOdds } from './measure-odds.ts';
import type { Tables } from './measure-tables.ts';
import { PoolRoll } from './pool-roll.ts';
import { isReading, readerOf, type Reading, type Throw } from './readings.ts';

/** A total, as against a list of dice. `+000` is four Fate dice. */
const oneNumber = /^([-+]?[1-9]\d*|0+|[-+]0)$/;

/**
 * An evaluator that also knows single dice: keeping, rerolls, explosions, successes and pools. While a pool's throw is fixed,
 * `rolled` holds a `Throw` for its name in place of a value.
 */
export class PoolEvaluator extends Evaluator {
  private tables: Tables = new Map();
  private readonly pools = new Map<string, PoolRoll>();
  /** The roll that each handful of a pool belongs to. */
  private readonly owners = new Map<Formula, string>();
  /** The readings of a pool whose other parts never change, since each is asked of thousands of throws. */
  private readonly quickReadings = new Map<Formula, (thrown: Throw) => Odds>();
  override endlessRange = this.calculator.explodes ? endlessRange : undefined;
  override barsOf = this.calculator.explodes ? barsWithTails : undefined;

  override with(typed: Typed, limit?: WorkLimit): this {
    return Object.assign(super.with(typed, limit), { tables: this.tables });
  }

  override oddsOfDice(dice: Dice): Odds {
    return this.remember(JSON.stringify(dice), () => totalOdds(dice, this.limit));
  }

  oddsOfPart(formula: Formula, assumed: Assumptions): Odds | undefined {
    switch (formula.kind) {
      case 'dice':
        return this.oddsOfHandful(formula, assumed);
      case 'operation':
        return isReading(formula) ? this.oddsOfReading(formula, assumed) : undefined;
      case 'name': {
        const thrown = fixedThrow(formula.name, assumed);
        return thrown && oddsOf(this.rollNamed(formula.name).formula, this, assumed);
      }
      case 'chance':
      case 'mean': {
        if (!this.calculator.explodes) return undefined;
        const average = averageOf(formula, this, assumed);
        return certain(average && (formula.kind === 'mean' ? withoutCutOff : chanceWithoutCutOff)(average));
      }
    }
    return undefined;
  }

  eachThrow(name: string, follow: (thrown: Value) => Odds): Odds | undefined {
    const roll = this.rollNamed(name);
    if (roll.eachDie !== 'needed' || !this.mayHold(roll.when)) return undefined;
    const pool = valueOrError(() => this.poolOf(roll));
    if (pool instanceof EvaluationError || !pool.typed.next) return undefined;
    return eachThrow((thrown) => follow(thrown as unknown as Value), this.tables, this.limit);
  }

  override readRoll(roll: Roll): ReadRoll {
    if (!roll.eachDie) return super.readRoll(roll);
    const pool = this.poolOf(roll);
    const { written, next, problem } = pool.typed;
    const text = plainFigures(this.textOf(roll.name) ?? '');
    const entry = pool.entry();
    if (text && entry.takesTotal) {
      const isLone = oneNumber.test(text);
      const isDice = Boolean(pool.thrown ?? next);
      const total =
        isLone || !isDice || /^\d+[.,]\d+$/.test(text) ? valueOrError(() => super.readRoll(roll)) : undefined;
      const stands =
        total &&
        !(total instanceof EvaluationError) &&
        (total.thrown ? isLone || !isDice || total.thrown.d > 1n : isLone && !next);
      if (stands) return { ...total, shown: { entry: { dice: [], next: [], takesTotal: true } } };
    }
    const unthrown = (): Odds => oddsOf(roll.formula, this, {});
    const thrown = pool.thrown && (pool.totalOf(pool.thrown) as Fraction);
    return {
      // Most pools are never added up, and that can cost more than all that is asked of them.
      get odds() {
        return pool.thrown || !next ? certain(thrown ?? null) : unthrown();
      },
      totals: [],
      thrown,
      problem: next ? undefined : problem,
      shown: {
        entry,
        problem: text ? problem : undefined,
        value: (pool.thrown && pool.write(written)) || undefined,
      },
    };
  }

  override throwRoll(roll: Roll, random: () => number): string | undefined {
    return roll.eachDie ? this.poolOf(roll).throw(random) : super.throwRoll(roll, random);
  }

  override printPool = (formula: Formula): string | undefined => {
    if (formula.kind === 'dice') {
      return printHandful(formula, this);
    }
    if (formula.kind !== 'name' || !formula.isPool) return undefined;
    const roll = this.rollNamed(formula.name);
    const pool = valueOrError(() => this.poolOf(roll));
    const thrown = pool instanceof EvaluationError ? undefined : pool.typed.thrown;
    if (!this.mayHold(roll.when)) return '[]';
    return thrown
      ? `[${thrown
          .flatMap(({ kept }) => kept)
          .join(' ')
          .replace(/-/g, '−')}]`
      : printFormula(roll.formula, this, true);
  };

  private rollNamed(name: string): Roll {
    return this.definitions.get(name) as Roll;
  }

  private poolOf(roll: Roll): PoolRoll {
    return obtain(this.pools, roll.name, () => {
      const pool = new PoolRoll(roll, this.textOf(roll.name) ?? '', this);
      for (const part of pool.parts.keys()) this.owners.set(part, roll.name);
      return pool;
    });
  }

  private oddsOfHandful(formula: DiceFormula, assumed: Assumptions): Odds {
    const owner = this.owners.get(formula);
    const thrown = owner && fixedThrow(owner, assumed);
    if (!thrown) return givenHandful(formula, this, assumed, (handful) => this.oddsOfDice(handful));
    return certain(fraction(thrown.measure(this.pools.get(owner)?.parts.get(formula) as Dice, ['total'])));
  }

  private oddsOfReading(formula: Reading, assumed: Assumptions): Odds {
    const { name, parts } = formula;
    const source = parts[0];
    const fixed = source?.kind === 'name' ? fixedThrow(source.name, assumed) : undefined;
    const quick = fixed && this.quickReadings.get(formula);
    if (quick) return quick(fixed);
    const others = parts.slice(1);
    return givenAll(others, this, assumed, (values) => {
      const oddsFor = (handfuls: Dice[], thrown?: Throw): Odds => {
        const reading = readerOf(name, values, handfuls);
        return thrown ? reading(thrown) : eachThrow(reading, this.tables, this.limit);
      };
      if (source?.kind !== 'name')
        return givenHandful(source as DiceFormula, this, assumed, (handful) => oddsFor([handful]));
      const roll = this.rollNamed(source.name);
      if (fixed) {
        const reading = readerOf(name, values, this.poolOf(roll).handfuls);
        if (others.every(({ kind }) => kind === 'number')) this.quickReadings.set(formula, reading);
        return reading(fixed);
      }
      // These throw if the roll's test, or what was typed for it, is at fault.
      if (roll.when) oddsOf(roll.when, this, {});
      if (!this.mayHold(roll.when)) return certain(fraction(0));
      const { handfuls, thrown, typed } = this.poolOf(roll);
      if (!thrown && !typed.next) this.oddsOfName(roll.name, {});
      return oddsFor(handfuls, thrown);
    });
  }
}

function fixedThrow(name: string, { rolled }: Assumptions): Throw | undefined {
  const value = rolled?.get(name) as Partial<Throw> | null | undefined;
  return value?.measure && (value as Throw);
}
