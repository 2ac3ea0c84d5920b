/** A handful, described without the notation. It shares no code with the engine that it is held against. */
export interface Handful {
  count: number;
  faces: number[];
  rerolls?: number[];
  once?: boolean;
  explodes?: number[];
  adds?: boolean;
  /** Applied in turn to the dice in rising order. */
  selections: ((dice: number[]) => number[])[];
  successes?: number[];
}

type Chances<Value> = [Value, number][];

const negligible = 1e-19;

function merged(chances: Chances<number[]>): Chances<number[]> {
  const byDice = new Map<string, [number[], number]>();
  for (const [unsorted, chance] of chances) {
    const dice = unsorted.toSorted((a, b) => a - b);
    byDice.set(dice.join(), [dice, chance + (byDice.get(dice.join())?.[1] ?? 0)]);
  }
  return [...byDice.values()].filter(([, chance]) => chance > negligible);
}

/** One die, thrown again for as long as its rule says. */
function oneFace({ faces, rerolls = [], once }: Handful): Chances<number> {
  const chances = new Map<number, number>();
  for (let left = 1, turn = 0; left > negligible; turn++) {
    const each = left / faces.length;
    left = 0;
    for (const face of faces) {
      if (rerolls.includes(face) && !(once && turn > 0)) left += each;
      else chances.set(face, (chances.get(face) ?? 0) + each);
    }
  }
  return [...chances];
}

/** Every set of dice that can count in the end, with its chance. */
export function everyThrow(handful: Handful): Chances<number[]> {
  const faces = oneFace(handful);
  let chains: Chances<number[]> = [];
  for (let open: Chances<number[]> = [[[], 1]]; open.length > 0;) {
    const next: Chances<number[]> = [];
    for (const [dice, chance] of open) {
      for (const [face, more] of faces)
        (handful.explodes?.includes(face) ? next : chains).push([[...dice, face], chance * more]);
    }
    open = merged(next);
  }
  if (handful.adds) chains = merged(chains.map(([dice, chance]) => [[add(dice)], chance]));
  let throws: Chances<number[]> = [[[], 1]];
  for (let die = 0; die < handful.count; die++)
    throws = merged(
      throws.flatMap(([dice, a]) =>
        chains.map(([more, b]): [number[], number] => [[...dice, ...more], a * b]),
      ),
    );
  return merged(
    throws.map(([dice, chance]) => [handful.selections.reduce((left, select) => select(left), dice), chance]),
  );
}

export function add(dice: number[]): number {
  return dice.reduce((sum, die) => sum + die, 0);
}

export function totalOf({ successes }: Handful, dice: number[]): number {
  return successes ? dice.filter((die) => successes.includes(die)).length : add(dice);
}
