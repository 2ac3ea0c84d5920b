import { isIn, type FaceRange } from '../dice-group.ts';
import { sumOf, type ThrownDice } from '../dice-throw.ts';

/** A number that can be read from the dice that count in a handful. */
export type Measure =
  ['total'] | ['showing', ...FaceRange] | ['highest' | 'lowest', count: number] | ['count'];

export function isSameMeasure(a: Measure, b: Measure): boolean {
  return a[0] === b[0] && a[1] === b[1] && a[2] === b[2];
}

/** A measure of dice that are on the table. */
export function measureOf({ kept, total }: ThrownDice, measure: Measure): number {
  switch (measure[0]) {
    case 'total':
      return total;
    case 'count':
      return kept.length;
    case 'showing':
      return kept.filter((face) => isIn(face, [measure[1], measure[2]])).length;
    case 'highest':
      return sumOf(kept.slice(0, measure[1]));
    case 'lowest':
      return sumOf([...kept].reverse().slice(0, measure[1]));
  }
}
