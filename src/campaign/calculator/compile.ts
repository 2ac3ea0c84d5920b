import type { Calculator, Input, NamedValue, Roll } from '../../formula/calculator.ts';
import { didYouMean, type Problem } from '../../base/problems.ts';
import { planChart } from './chart-plan.ts';
import { Definitions } from './definitions.ts';
import { CompileError, ErrorCollector } from './errors.ts';
import { markPools } from './pools.ts';
import { checkCoinUnits, compileShownTests, declareAll } from './sections.ts';
import type { CalculatorSource } from './source.ts';
import type { CalculatorContext } from './table-data.ts';

/** Checks and compiles a calculator, copying in the table cells that it reads. It doesn't run the examples. */
export function compileCalculator(
  source: CalculatorSource,
  context: CalculatorContext,
): { calculator?: Calculator; problems: Problem[] } {
  const report = new ErrorCollector(source.placeOf);
  const { problems } = report;
  const names = new Definitions(report, context);
  declareAll(source, names);
  if (problems.length > 0) return { problems };
  for (const name of names.names()) report.attempt([], () => names.use(name));
  const results = Object.keys(source.values);
  const answers = report.attempt(source.answer ? ['answer'] : ['values'], () =>
    answersAmong(results, source.answer),
  );
  const shownTests = compileShownTests(source, names);
  if (!answers || problems.length > 0) return { problems };

  const finished = new Map(names.finished.map((definition) => [definition.name, definition]));
  const values = names.finished
    .filter((definition): definition is NamedValue => 'random' in definition)
    .map((value) => ({ ...value, shown: shownTests.get(value.name) }));
  const calculator: Calculator = {
    name: source.name,
    title: source.title,
    tables: [],
    inputs: Object.keys(source.inputs).map((name) => finished.get(name) as Input),
    rolls: Object.keys(source.rolls).map((name) => finished.get(name) as Roll),
    values,
    results,
    answers,
    coins: values.some(({ money }) => money) ? context.coins.map(({ symbol, per }) => ({ symbol, per })) : [],
  };
  calculator.chart = report.attempt([], () => planChart(source, calculator, names));
  calculator.tables = [...names.tables.keys()];
  checkCoinUnits(source, names);
  if (problems.length > 0) return { problems };
  markPools(calculator, names.analyzer);
  // The round trip drops the fields that are undefined, so a page carries none of them.
  return { calculator: JSON.parse(JSON.stringify(calculator)) as Calculator, problems };
}

/** Unless the GM says otherwise, the last result leads: it is the one that the others build up to. */
function answersAmong(results: string[], named = results.slice(-1)): string[] {
  if (named.length === 0) throw new CompileError('This calculator has no result.', 'Add one under "values".');
  const unknown = named.find((name) => !results.includes(name));
  if (unknown === undefined) return named;
  throw new CompileError(
    `"${unknown}" is not one of the values.`,
    didYouMean(unknown, results, `Use one of ${results.join(', ')}.`),
  );
}
