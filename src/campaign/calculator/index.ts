export { compileCalculator } from './compile.ts';
export { checkExamples } from './examples.ts';
export { readCalculator, type CalculatorSource } from './source.ts';
export type { TableData } from './table-data.ts';
