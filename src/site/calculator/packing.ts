import type { Calculator } from '../../formula/calculator.ts';

/** Swaps double quotes and backticks, to shrink the HTML: Astro writes each double quote in a prop as `\&quot;`. */
function swapQuotes(text: string): string {
  return text.replace(/["`]/g, (mark) => (mark === '"' ? '`' : '"'));
}

export function pack(calculator: Calculator): string {
  return swapQuotes(JSON.stringify(calculator));
}

export function unpack(packed: string): Calculator {
  return JSON.parse(swapQuotes(packed)) as Calculator;
}
