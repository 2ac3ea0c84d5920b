import type Fraction from 'fraction.js';
import { Unanswerable } from './value.ts';

const allowance = 1_000_000;

/** About 6,000 digits, above or below a fraction's line. */
const mostBits = 20_000;

/** Counts steps, not time, so that every device refuses the same sums. */
export class Effort {
  private left = allowance;
  private reserve = allowance / 20;

  spend(steps: number): void {
    this.left -= steps;
    if (this.left >= 0) return;
    // One hopeless result must not take the easy ones down with it.
    this.left = this.reserve = Math.max(100, this.reserve / 2);
    throw new Unanswerable('There are too many possibilities to work this out exactly.');
  }

  /** Pays for reducing a fraction, which takes the square of its length. */
  spendOn(number: Fraction): void {
    if (number.n < 1e30 && number.d < 1e30) return;
    const bits = checkedLength(number);
    this.spend(bits / 8 + bits ** 2 / 10_000);
  }
}

/** The length in bits of a number raised to a power, which is refused if that is too long. */
export function checkedLength({ n, d }: Fraction, power = 1): number {
  const bits = ((n > d ? n : d).toString(2).length - 1) * power;
  if (bits > mostBits) throw new Unanswerable('The numbers get too long to work out exactly.');
  return bits;
}
