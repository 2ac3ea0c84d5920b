import { expect, test } from 'vitest';
import { fraction, gcd, toNumber } from '../../src/formula/fraction.ts';
import { seeded } from '../support/random.ts';

test('arithmetic agrees with ordinary numbers, and stays in lowest terms', () => {
  const { below } = seeded(1);
  for (let round = 0; round < 1000; round++) {
    const [p, q, r, s] = [below(61) - 30, 1 + below(30), below(61) - 30 || 1, 1 + below(30)];
    const [a, b, x, y] = [fraction(`${p}/${q}`), fraction(`${r}/${s}`), p / q, r / s];
    const pairs = [
      [a.add(b), x + y],
      [a.sub(b), x - y],
      [a.mul(b), x * y],
      [a.div(b), x / y],
      [a.floor(), Math.floor(x)],
    ] as const;
    for (const [exact, near] of pairs) {
      expect(toNumber(exact)).toBeCloseTo(near, 9);
      expect([gcd(exact.n, exact.d), exact.d > 0n]).toEqual([1n, true]);
    }
    expect(Math.sign(a.compare(b))).toBe(Math.sign(p * s - r * q));
  }
});

test('a fraction of thousands of digits still has a nearest number', () => {
  expect(toNumber({ n: -(3n ** 5000n), d: 4n * 3n ** 5000n })).toBe(-0.25);
});
