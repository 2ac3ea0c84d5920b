import type { Calculator } from '../../formula/calculator.ts';

/** An island's props spend seven characters on each double quote, and JSON is full of them. */
function swapQuotes(text: string): string {
  return text.replace(/["`]/g, (mark) => (mark === '"' ? '`' : '"'));
}

export function pack(calculator: Calculator): string {
  return swapQuotes(JSON.stringify(calculator));
}

export function unpack(packed: string): Calculator {
  return JSON.parse(swapQuotes(packed)) as Calculator;
}
