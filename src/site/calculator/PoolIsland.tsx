import { PoolEvaluator } from '../../formula/pool/pool-evaluator.ts';
import { DiceField } from './DiceField.tsx';
import { Island } from './Island.tsx';

/** A calculator that knows single dice. It is an island of its own so that no other page loads that code. */
export class PoolIsland extends Island {
  protected override readonly Evaluator = PoolEvaluator;
  protected override readonly RollField = DiceField;
}
