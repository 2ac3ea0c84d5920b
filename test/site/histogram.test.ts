import { expect, test } from 'vitest';
import { histogram } from '../../src/site/histogram.ts';

const paths = (svg) => [...svg.matchAll(/ d="([^"]*)"/g)].map(([, path]) => path);

test('scales bars to the tallest, and draws each fill apart', () => {
  const svg = histogram([1, 4, 2], { height: 40, fill: (index) => (index === 2 ? 2 : 0) });
  expect(paths(svg)).toEqual(['M0.5 40v-10M1.5 40v-40', '', 'M2.5 40v-20']);
});

test('shows the unlikely, and leaves a gap for the impossible', () => {
  expect(paths(histogram([1, 0, 1e6], { height: 40 }))).toEqual(['', 'M0.5 40v-1M2.5 40v-40']);
});
