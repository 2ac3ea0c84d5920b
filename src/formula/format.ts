import { t } from '../language/browser.ts';
import type { Coin, Display } from './calculator.ts';
import { toNumber, type Fraction } from './fraction.ts';
import { isNumber, type Value } from './value.ts';

/** A value as a player reads it. None is empty. */
export function formatValue(value: Value, display: Display = {}, coins: Coin[] = []): string {
  if (!isNumber(value)) return value === true ? t('Yes') : value === false ? t('No') : (value ?? '');
  const { labels, unit, singular, money, signed } = display;
  if (labels) return labels[toNumber(value)] ?? '';
  const size = value.abs();
  const sign = value.n < 0n ? '−' : signed && size.n ? '+' : '';
  if (money) {
    const amount = formatCoins(size, coins);
    return amount.startsWith('0') ? amount : sign + amount;
  }
  if (unit === '%' && !sign) return formatPercent(size);
  const digits = formatDigits(size, size.n < size.d ? 4 : 2);
  const name = (digits === '1' && singular) || unit;
  const amount = digits === '0' && size.n ? t('nearly 0') : sign + digits;
  return amount + (name ? (/^\p{L}/u.test(name) ? ' ' : '') + name : '');
}

/** A percentage to two decimals. One that would round to 0% or 100% without being so is put in words. */
export function formatPercent(percent: Pick<Fraction, 'n' | 'd'>): string {
  const digits = formatDigits(percent, 2);
  if (digits === '0' && percent.n) return t('under {percent}', { percent: `0${t.decimal}01%` });
  return digits === '100' && percent.n < percent.d * 100n
    ? t('over {percent}', { percent: `99${t.decimal}99%` })
    : `${digits}%`;
}

/** What stands between the ends of a range, as in `2 to 6`. */
export function rangeJoint(): string {
  return ` ${t('to [as in 2 to 6]')} `;
}

function nearestWhole(n: bigint, d: bigint): bigint {
  return (2n * n + d) / (2n * d);
}

function formatDigits({ n, d }: Pick<Fraction, 'n' | 'd'>, places: number): string {
  const digits = String(nearestWhole(n * 10n ** BigInt(places), d)).padStart(places + 1, '0');
  const decimals = (t.decimal + digits.slice(-places)).replace(/\D?0*$/, '');
  return inThousands(digits.slice(0, -places)) + decimals;
}

function inThousands(digits: string): string {
  return digits.replace(/\B(?=(\d{3})+$)/g, t.group);
}

/** To the nearest of the smallest coin, in as few coins as it takes. */
function formatCoins({ n, d }: Fraction, coins: Coin[]): string {
  const smallest = BigInt(coins.at(-1)?.per ?? 1);
  let left = nearestWhole(n * smallest, d);
  const parts = coins.flatMap(({ symbol, per }) => {
    const count = (left * BigInt(per)) / smallest;
    left -= (count * smallest) / BigInt(per);
    return count ? `${inThousands(String(count))} ${symbol}` : [];
  });
  return parts.join(' ') || `0 ${coins[0]?.symbol}`;
}
