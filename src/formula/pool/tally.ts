import { isIn, type Dice } from '../dice-group.ts';
import type { Measure } from './measure.ts';
import type { WeightedDie } from './weighted-die.ts';

/** Keeps several measures as the digits of one number, so that adding dice to a throw is one addition. */
interface Tally {
  /** In falling order. Neighbours that no measure tells apart are one face. */
  faces: { face: number; ways: bigint; explodes: boolean }[];
  /** How many of the highest dice any measure singles out. */
  top: number;
  /** What `count` dice of one face add, when `above` dice are higher and `left` are this high or lower. */
  add(face: number, count: number, above: number, left: number): number;
  read(tally: number): number[];
}

/** Undefined if the digits don't fit in a number. */
export function tallyFor(
  asked: Measure[],
  { rules }: Dice,
  die: WeightedDie,
  mostDice: number,
): Tally | undefined {
  const measures = asked.map((measure): Measure =>
    measure[0] === 'total' && rules?.successes ? ['showing', ...rules.successes] : measure,
  );
  const all = [
    ...die.resting.map(([face, ways]) => ({ face, ways, explodes: false })),
    ...die.exploding.map(([face, ways]) => ({ face, ways, explodes: true })),
  ].sort((a, b) => b.face - a.face);

  let size = 1;
  const digits = measures.map((measure) => {
    const many =
      measure[0] === 'highest' || measure[0] === 'lowest' ? Math.min(measure[1], mostDice) : mostDice;
    const worths = all.map(({ face }) => worthOf(measure, face) * many);
    const least = Math.min(0, ...worths);
    const base = Math.max(0, ...worths) - least + 1;
    const unit = size;
    size *= base;
    return { measure, least, base, unit };
  });
  if (size > Number.MAX_SAFE_INTEGER) return undefined;
  const leastTally = digits.reduce((sum, { least, unit }) => sum + least * unit, 0);

  const faces: Tally['faces'] = [];
  for (const each of all) {
    const last = faces.at(-1);
    const isAlike = (measure: Measure): boolean =>
      worthOf(measure, each.face) === worthOf(measure, last?.face ?? 0);
    if (last?.explodes === each.explodes && measures.every(isAlike)) last.ways += each.ways;
    else faces.push(each);
  }

  return {
    faces,
    top: Math.max(0, ...measures.map(([name, count]) => (name === 'highest' ? count : 0))),
    add(face, count, above, left) {
      let added = 0;
      for (const { measure, unit } of digits) {
        let counted = count;
        if (measure[0] === 'highest') counted = Math.min(count, Math.max(0, measure[1] - above));
        if (measure[0] === 'lowest')
          counted = Math.min(left, measure[1]) - Math.min(left - count, measure[1]);
        added += unit * counted * worthOf(measure, face);
      }
      return added;
    },
    read: (tally) =>
      digits.map(({ least, base, unit }) => least + (Math.floor((tally - leastTally) / unit) % base)),
  };
}

function worthOf(measure: Measure, face: number): number {
  if (measure[0] === 'showing') return Number(isIn(face, [measure[1], measure[2]]));
  return measure[0] === 'count' ? 1 : face;
}
