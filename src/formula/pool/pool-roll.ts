import type { Roll } from '../calculator.ts';
import type { Dice } from '../dice-group.ts';
import { throwHandful, type ThrownDice } from '../dice-throw.ts';
import type { DiceEntry } from '../evaluation.ts';
import { formatValue } from '../format.ts';
import type { Formula } from '../formula.ts';
import { oddsOf, type Environment } from '../formula-odds.ts';
import { onlyValue } from '../odds.ts';
import type { Value } from '../value.ts';
import { measureOf } from './measure.ts';
import type { Throw } from './readings.ts';
import { readTypedDice, writeFace, type TypedDice } from './typed-dice.ts';

/** A die with more faces than this is typed, and gets no keys. */
const mostKeys = 20;

/** A roll whose dice can be given one by one, with what the player has given. */
export class PoolRoll {
  /** Each handful, by the part of the roll's formula that throws it. */
  readonly parts: Map<Formula, Dice>;
  readonly handfuls: Dice[];
  readonly typed: TypedDice;
  /** Set once every die has been given. */
  readonly thrown?: Throw;
  private readonly roll: Roll;
  private readonly environment: Environment;

  constructor(roll: Roll, parts: Map<Formula, Dice>, text: string, environment: Environment) {
    this.roll = roll;
    this.environment = environment;
    this.parts = parts;
    this.handfuls = [...this.parts.values()];
    this.typed = readTypedDice(text, this.handfuls);
    this.thrown = this.throwOf(this.typed);
  }

  totalOf(thrown: Throw): Value {
    const rolled = new Map([[this.roll.name, thrown as unknown as Value]]);
    return onlyValue(oddsOf(this.roll.formula, this.environment, { rolled })) ?? null;
  }

  /** What to type for these faces. A comma keeps one die from being read as a total that it isn't. */
  write(faces: string[]): string {
    const text = faces.join(' ');
    if (faces.length !== 1 || this.roll.eachDie === 'needed') return text;
    const thrown = this.throwOf(readTypedDice(text, this.handfuls));
    return thrown && String(this.totalOf(thrown)) === text ? text : `${text},`;
  }

  throw(random: () => number): string {
    const facesOf = (handful: Dice): string[] =>
      throwHandful(handful, random).dice.map(({ face }) => writeFace(face, handful));
    return this.write(this.handfuls.flatMap(facesOf));
  }

  entry(): DiceEntry {
    const { written, thrown, next = [] } = this.typed;
    const takesTotal = this.roll.eachDie === 'allowed';
    const dice = thrown
      ?.flatMap((each) => each.dice)
      .map((die, place) => ({ ...die, text: written[place] ?? '' }));
    return {
      dice: dice ?? [],
      total: takesTotal && this.thrown ? formatValue(this.totalOf(this.thrown)) : undefined,
      next:
        next.length > mostKeys ? [] : next.map((face) => ({ face, text: this.write([...written, face]) })),
      back: written.length > 0 ? this.write(written.slice(0, -1)) : undefined,
      unfinished: next.length > 0,
      takesTotal,
    };
  }

  private throwOf({ thrown }: TypedDice): Throw | undefined {
    return (
      thrown && {
        measure: (handful, measure) =>
          measureOf(thrown[this.handfuls.indexOf(handful)] as ThrownDice, measure),
      }
    );
  }
}
