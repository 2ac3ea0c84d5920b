import { histogram } from '../histogram.ts';

const waysToRoll3d6 = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1];

export function mastheadRule(height: number): string {
  return histogram(waysToRoll3d6, { height, fill: (index) => Number(index + 3 >= 13) });
}
