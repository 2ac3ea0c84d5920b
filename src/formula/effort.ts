import { toNumber, type Fraction } from './fraction.ts';
import { Unanswerable } from './value.ts';

const allowance = 1_000_000;

/** About 15,000 digits, above or below a fraction's line. */
const mostBits = 50_000;

const long = 10n ** 15n;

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

  /** Pays for reducing two long fractions together, which takes the square of the shorter one's length. */
  spendOn(a: Fraction, b: Fraction): void {
    if (!isLong(a) && !isLong(b)) return;
    const [shorter = 0, longer = 0] = [lengthOf(a), lengthOf(b)].sort((x, y) => x - y);
    this.spend(longer / 10 + shorter / 4 + shorter ** 2 / 5000);
  }
}

function isLong({ n, d }: Fraction): boolean {
  return d > long || n > long || -n > long;
}

/** In bits, never too low by more than one. */
function lengthOf(number: Fraction): number {
  const { n, d } = number.abs();
  return (n > d ? n : d).toString(2).length - 1;
}

/** Refuses a number that is too long to go on with, or would be if it were raised to a power. */
export function checkSize(number: Fraction, power = 1): void {
  if (power === 1 && !isLong(number)) return;
  if (lengthOf(number) * power > mostBits || Math.abs(toNumber(number)) > 1e100) {
    throw new Unanswerable('The numbers get too long to work out exactly.');
  }
}
