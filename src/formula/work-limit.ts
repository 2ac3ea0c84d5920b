import { t } from '../language/browser.ts';
import { toNumber, type Fraction } from './fraction.ts';
import { EvaluationError } from './value.ts';

const allowance = 1_000_000;

/** The longest numerator or denominator allowed: about 15,000 digits. */
const mostBits = 50_000;

const long = 10n ** 15n;

/** Stops a calculation that would take too long. It counts steps, not time, so every device gives the same result. */
export class WorkLimit {
  #left = allowance;
  #reserve = allowance / 20;

  spend(steps: number): void {
    this.#left -= steps;
    if (this.#left >= 0) return;
    // Leave a small allowance, so that the calculator's cheaper results still get worked out.
    this.#left = this.#reserve = Math.max(100, this.#reserve / 2);
    throw new EvaluationError(t('There are too many possibilities to work this out exactly.'));
  }

  /** Counts the cost of arithmetic on two long fractions, which grows with the square of the shorter one's length. */
  spendOn(a: Fraction, b: Fraction): void {
    if (!isLong(a) && !isLong(b)) return;
    const [shorter = 0, longer = 0] = [lengthOf(a), lengthOf(b)].sort((x, y) => x - y);
    this.spend(longer / 10 + shorter / 4 + shorter ** 2 / 5000);
  }
}

function isLong({ n, d }: Fraction): boolean {
  return d > long || n > long || -n > long;
}

/** About how many bits the longer of the numerator and denominator has. */
function lengthOf(number: Fraction): number {
  const { n, d } = number.abs();
  return (n > d ? n : d).toString(2).length - 1;
}

/** Refuses a number that is too long to go on with, or would be if it were raised to a power. */
export function checkSize(number: Fraction, power = 1): void {
  if (power === 1 && !isLong(number)) return;
  if (lengthOf(number) * power > mostBits || Math.abs(toNumber(number)) > 1e100) {
    throw new EvaluationError(t('The numbers get too long to work out exactly.'));
  }
}
