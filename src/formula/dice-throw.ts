import { facesOf, isIn, keptOf, type Dice } from './dice-group.ts';
import type { DiceSum } from './dice-notation.ts';

/** One die on the table, and what became of it. */
export interface ThrownDie {
  face: number;
  rerolled?: boolean;
  exploded?: boolean;
  dropped?: boolean;
  success?: boolean;
}

/** A handful after its throw. */
export interface ThrownDice {
  /** In the order thrown: the handful, and then each die that a reroll or an explosion called for. */
  dice: ThrownDie[];
  /** What each die that counts is worth, in falling order. */
  kept: number[];
  total: number;
}

/** After this many throws only faces that end a die come up, so that even a stuck source of chance finishes. */
const mostThrows = 2000;

/** Plays out a handful's rules. `draw` gives the next die, from these faces, and is told how many are still owed. */
export function playDice(handful: Dice, draw: (faces: number[], owed: number) => number): ThrownDice {
  const { reroll, explode, successes } = handful.rules ?? {};
  const faces = facesOf(handful);
  const resting = faces.filter(
    (face) => !isIn(face, explode?.on) && (reroll?.once || !isIn(face, reroll?.on)),
  );
  const dice: ThrownDie[] = [];
  // A stack is the dice that are ranked as one: a single die, unless explosions add up.
  const stacks: ThrownDie[][] = [];
  const owed: { stack?: ThrownDie[]; isSecond?: boolean }[] = Array.from(
    { length: handful.count },
    () => ({}),
  );
  for (const { stack = [], isSecond } of owed) {
    const face = draw(dice.length < mostThrows ? faces : resting, owed.length - dice.length);
    const die: ThrownDie = { face };
    dice.push(die);
    if (isIn(face, reroll?.on) && !(isSecond && reroll?.once)) {
      die.rerolled = true;
      owed.push({ stack, isSecond: true });
      continue;
    }
    if (stack.push(die) === 1) stacks.push(stack);
    if (!isIn(face, explode?.on)) continue;
    die.exploded = true;
    owed.push(explode?.adds ? { stack } : {});
  }

  const worth = (stack: ThrownDie[]): number => sumOf(stack.map(({ face }) => face));
  const [skipped, many] = keptOf(handful, stacks.length);
  const kept = stacks
    .sort((a, b) => worth(b) - worth(a))
    .flatMap((stack, rank) => {
      const counts = rank >= skipped && rank < skipped + many;
      if (!counts) for (const die of stack) die.dropped = true;
      else if (isIn(worth(stack), successes)) (stack.at(-1) as ThrownDie).success = true;
      return counts ? worth(stack) : [];
    });
  return { dice, kept, total: successes ? kept.filter((face) => isIn(face, successes)).length : sumOf(kept) };
}

export function sumOf(numbers: number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

export function throwHandful(handful: Dice, random: () => number): ThrownDice {
  return playDice(handful, (faces) => faces[Math.floor(random() * faces.length)] as number);
}

/** Throws the dice. `faces` holds what each handful showed, dropped dice included. */
export function throwDice(
  { terms, modifier }: DiceSum,
  random: () => number = Math.random,
): { total: number; faces: ThrownDie[][] } {
  let total = modifier;
  const faces = terms.map((term) => {
    const thrown = throwHandful(term, random);
    total += term.sign * (term.times ?? 1) * thrown.total;
    return thrown.dice;
  });
  return { total, faces };
}
