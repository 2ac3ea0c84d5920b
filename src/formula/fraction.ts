export function gcd(a: bigint, b: bigint): bigint {
  while (b) [a, b] = [b, a % b];
  return a < 0n ? -a : a;
}

/**
 * An exact number in lowest terms. fraction.js would do, but for its speed and size: it reduces every result
 * from scratch, which takes tens of milliseconds on compound interest, and it is an eighth of all the script that
 * a calculator may load.
 */
export class Fraction {
  /** The numerator, which carries the sign. */
  readonly n: bigint;
  readonly d: bigint;

  /** `n` and `d` must already be in lowest terms. Otherwise use `fraction`. */
  constructor(n: bigint, d = 1n) {
    this.n = n;
    this.d = d;
  }

  add({ n, d }: Fraction): Fraction {
    if (d === 1n) return new Fraction(this.n + n * this.d, this.d);
    const common = gcd(this.d, d);
    const sum = this.n * (d / common) + n * (this.d / common);
    const left = gcd(sum, common);
    return new Fraction(sum / left, (this.d / common) * (d / left));
  }

  sub(other: Fraction): Fraction {
    return this.add(other.neg());
  }

  mul({ n, d }: Fraction): Fraction {
    const [up, down] = [gcd(this.n, d), gcd(n, this.d)];
    return new Fraction((this.n / up) * (n / down), (this.d / down) * (d / up));
  }

  /** The divisor must not be 0. */
  div({ n, d }: Fraction): Fraction {
    return this.mul(n < 0n ? new Fraction(-d, -n) : new Fraction(d, n));
  }

  neg(): Fraction {
    return new Fraction(-this.n, this.d);
  }

  abs(): Fraction {
    return this.n < 0n ? this.neg() : this;
  }

  floor(): Fraction {
    return new Fraction(this.n / this.d - (this.n % this.d < 0n ? 1n : 0n));
  }

  /** Negative, 0 or positive as this is less than, equal to or more than the other. */
  compare({ n, d }: Fraction): number {
    return Number(this.n * d - n * this.d);
  }

  /** Such as `-3/4`, which `fraction` reads back. */
  toString(): string {
    return this.d === 1n ? `${this.n}` : `${this.n}/${this.d}`;
  }
}

/** From a whole number, or from plain text such as `-3/4` or `2.5`. */
export function fraction(plain: string | number | bigint): Fraction {
  if (typeof plain !== 'string') return new Fraction(BigInt(plain));
  const [above = '', below = '1'] = plain.split('/');
  const [whole = '', decimals = ''] = above.split('.');
  return fraction(BigInt(whole + decimals)).div(fraction(BigInt(below + '0'.repeat(decimals.length))));
}

/** The nearest ordinary number, even when the numerator and denominator are each too large for one. They needn't be in lowest terms. */
export function toNumber({ n, d }: Pick<Fraction, 'n' | 'd'>): number {
  return d < 1e150 ? Number(n) / Number(d) : Number((n << 400n) / d) / 2 ** 400;
}
