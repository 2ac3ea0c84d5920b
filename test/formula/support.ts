import {
  checkExamples,
  compileCalculator,
  readCalculator,
  type TableData,
} from '../../src/campaign/calculator/index.ts';
import { evaluate } from '../../src/formula/evaluate.ts';

export const coins = [
  { name: 'Crown', symbol: 'Cr', per: 1 },
  { name: 'Penny', symbol: 'P', per: 100 },
  { name: 'Farthing', symbol: 'F', per: 400 },
];

/** A table from lines of `a | b`. A cell of `SECRET` is secret, and a line of it is a hidden row. */
export function table(name: string, ...lines: string[]): TableData {
  const [columns, ...rows] = lines
    .filter((line) => line !== 'SECRET')
    .map((line) => line.split('|').map((cell) => cell.trim()));
  return {
    name,
    columns,
    rows: rows.map((cells, index) => ({
      cells: cells.map((cell) => (cell === 'SECRET' ? null : cell)),
      place: { file: 'table.mdx', line: index + 1, column: 1 },
    })),
    hasHiddenRows: lines.includes('SECRET'),
    place: { file: 'table.mdx', line: 1, column: 1 },
  };
}

/** Reads, compiles and checks a block. An object stands for its YAML. */
export function check(block: string | object, ...tables: TableData[]) {
  const text = typeof block === 'string' ? block : JSON.stringify(block, null, 1);
  const read = readCalculator(
    { text, place: { file: 'rule.mdx', line: 1, column: 1 } },
    { name: 'rule', title: 'Rule' },
  );
  if (!read.source) return { problems: read.problems };
  const { calculator, problems } = compileCalculator(read.source, {
    coins,
    table: (name) =>
      tables.find((each) => each.name === name) ?? {
        unavailable: { message: `No table "${name}".`, fix: 'Add it.' },
      },
  });
  return { calculator, problems: calculator ? checkExamples(read.source, calculator) : problems };
}

export function compile(block: string | object, ...tables: TableData[]) {
  const { calculator, problems } = check(block, ...tables);
  if (problems.length > 0) throw new Error(JSON.stringify(problems));
  return calculator!;
}

/** The result of one formula. */
export function result(formula: string, ...tables: TableData[]) {
  return evaluate(compile({ values: { answer: formula } }, ...tables)).answer;
}

/** What is said of a block's problems, or of one formula's. */
export function complaint(block: string | object, ...tables: TableData[]) {
  const { problems } = check(typeof block === 'string' ? { values: { answer: block } } : block, ...tables);
  return problems.map(({ message, fix }) => `${message} ${fix}`).join('\n');
}
