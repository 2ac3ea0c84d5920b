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
import { givenAll, givenHandful, handfulsIn, printHandful } from './handfuls.ts';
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
  private readonly waiting = new Map<string, boolean>();
  /** The roll that each handful of a pool belongs to. */
  private readonly owners = new Map<Formula, string>();
  /** The readings of a pool whose other parts never change, since each is asked of thousands of throws. */
  private readonly quickReadings = new Map<Formula, (thrown: Throw) => Odds>();
  override endlessRange = this.calculator.explodes ? endlessRange : undefined;
  override barsOf = this.calculator.explodes ? barsWithTails : undefined;

  override with(typed: Typed, limit?: WorkLimit): this {
    return Object.assign(super.with(typed, limit), { tables: this.tables });
  }

  override oddsOfName(name: string, assumed: Assumptions): Odds {
    const roll = this.rollNamed(name);
    if (!roll || !this.isWaiting(roll) || !this.mayHold(roll.when)) return super.oddsOfName(name, assumed);
    if (roll.when) oddsOf(roll.when, this, {});
    return oddsOf(roll.formula, this, assumed);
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
        if (!fixedThrow(formula.name, assumed)) return undefined;
        const roll = this.rollNamed(formula.name);
        // This notes which roll each handful belongs to.
        this.poolOf(roll, assumed);
        return oddsOf(roll.formula, this, assumed);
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
    const isOpen = this.isWaiting(roll) || valueOrError(() => this.poolOf(roll).typed.next);
    if (!isOpen || isOpen instanceof EvaluationError) return undefined;
    return eachThrow((thrown) => follow(thrown as unknown as Value), this.tables, this.limit);
  }

  override readRoll(roll: Roll): ReadRoll {
    if (this.isWaiting(roll)) return { odds: certain(null), totals: [], shown: { applies: false } };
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
    if (this.isWaiting(roll)) return undefined;
    return roll.eachDie ? this.poolOf(roll).throw(random) : super.throwRoll(roll, random);
  }

  override printPool = (formula: Formula): string | undefined => {
    if (formula.kind === 'dice') return printHandful(formula, this);
    if (formula.kind !== 'name' || !formula.isPool) return undefined;
    const roll = this.rollNamed(formula.name);
    if (!this.mayHold(roll.when)) return '[]';
    if (this.isWaiting(roll)) return roll.label;
    const pool = valueOrError(() => this.poolOf(roll));
    const kept =
      pool instanceof EvaluationError ? undefined : pool.typed.thrown?.flatMap((each) => each.kept);
    return kept ? `[${kept.join(' ').replace(/-/g, '−')}]` : printFormula(roll.formula, this, true);
  };

  private rollNamed(name: string): Roll {
    return this.definitions.get(name) as Roll;
  }

  /** Whether an earlier roll, which decides this one's dice, has yet to be thrown. */
  private isWaiting({ name, after }: Roll): boolean {
    const isUnthrown = (earlier: Roll): boolean =>
      this.mayHold(earlier.when) && valueOrError(() => Boolean(this.readRoll(earlier).thrown)) !== true;
    return (
      Boolean(after) &&
      obtain(this.waiting, name, () => after!.some((each) => isUnthrown(this.rollNamed(each))))
    );
  }

  /** A roll that is waiting has a pool for each set of dice that `assumed` can call for, with nothing typed in it. */
  private poolOf(roll: Roll, assumed: Assumptions = {}): PoolRoll {
    const supposed = this.isWaiting(roll) ? handfulsIn(roll.formula, this, assumed) : undefined;
    const key = supposed ? JSON.stringify([roll.name, ...supposed]) : roll.name;
    return obtain(this.pools, key, () => {
      const parts = supposed ?? handfulsIn(roll.formula, this, {});
      for (const part of parts.keys()) this.owners.set(part, roll.name);
      return new PoolRoll(roll, parts, supposed ? '' : (this.textOf(roll.name) ?? ''), this);
    });
  }

  private oddsOfHandful(formula: DiceFormula, assumed: Assumptions): Odds {
    const owner = this.owners.get(formula);
    const thrown = owner && fixedThrow(owner, assumed);
    if (!thrown) return givenHandful(formula, this, assumed, (handful) => this.oddsOfDice(handful));
    const handful = this.poolOf(this.rollNamed(owner), assumed).parts.get(formula) as Dice;
    return certain(fraction(thrown.measure(handful, ['total'])));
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
        const reading = readerOf(name, values, this.poolOf(roll, assumed).handfuls);
        if (!roll.after && others.every(({ kind }) => kind === 'number'))
          this.quickReadings.set(formula, reading);
        return reading(fixed);
      }
      // These throw if the roll's test, or what was typed for it, is at fault.
      if (roll.when) oddsOf(roll.when, this, {});
      if (!this.mayHold(roll.when)) return certain(fraction(0));
      const { handfuls, thrown, typed } = this.poolOf(roll, assumed);
      if (!thrown && !typed.next) this.oddsOfName(roll.name, {});
      return oddsFor(handfuls, thrown);
    });
  }
}

function fixedThrow(name: string, { rolled }: Assumptions): Throw | undefined {
  const value = rolled?.get(name) as Partial<Throw> | null | undefined;
  return value?.measure && (value as Throw);
}
