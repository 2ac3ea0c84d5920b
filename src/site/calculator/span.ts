import type { Histogram } from '../../formula/evaluation.ts';
import { rangeJoint } from '../../formula/format.ts';

/** The range of outcomes in a band, such as `4 to 6`. Empty if the band has gaps or shares an outcome with another. */
export function spanOf(bars: Pick<Histogram['bars'][number], 'label' | 'band'>[], band: number): string {
  const first = bars.findIndex((bar) => bar.band === band);
  const own = bars.filter((bar) => bar.band === band);
  const others = new Set(bars.flatMap((bar) => (bar.band === band ? [] : bar.label)));
  if (own.some((bar, index) => bar !== bars[first + index] || others.has(bar.label))) return '';
  const ends = own.flatMap(({ label }) => label.split(rangeJoint()));
  return ends.length > 1 ? ends[0] + rangeJoint() + ends.at(-1) : ends.join();
}
