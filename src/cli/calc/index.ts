import { didYouMean } from '../../base/problems.ts';
import type { PublishedCalculator } from '../../edition/model.ts';
import type { Calculator } from '../../formula/calculator.ts';
import { evaluate, throwRolls } from '../../formula/evaluate.ts';
import type { Result } from '../../formula/evaluation.ts';
import { resultAsJson } from '../../formula/result-json.ts';
import { columns, describeEvaluation } from './report.ts';

interface Options {
  json?: boolean;
  roll?: boolean;
}

interface Outcome {
  report: string;
  /** What is wrong with the inputs. The report means nothing unless this is empty. */
  misuse: string[];
  /** Why some results have no value. */
  unanswered: string[];
}

export function listCalculators(published: PublishedCalculator[], { json }: Options): string {
  const list = published
    .map(({ name, calculator }) => ({ name, title: calculator.title, inputs: inputNames(calculator) }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  if (json) return JSON.stringify(list, null, 2);
  return (
    columns(list.map(({ name, title }) => [name, title])) || 'This campaign has published no calculators.'
  );
}

export function calculate(calculator: Calculator, pairs: string[], { json, roll }: Options): Outcome {
  const { typed, misuse } = readPairs(pairs, inputNames(calculator));
  const evaluation = evaluate(calculator, { ...(roll && throwRolls(calculator, typed)), ...typed });
  const { inputs, rolls, results } = evaluation;
  for (const { name, problem } of [...inputs, ...rolls]) {
    if (problem) misuse.push(`"${name}" can't be "${typed[name]}".\n  ${problem}`);
  }
  const labels = new Map(calculator.values.map(({ name, labels }) => [name, labels]));
  const asJson = (result: Result): unknown[] => [
    result.name,
    resultAsJson(result, labels.get(result.name), calculator.explodes),
  ];
  return {
    report: json
      ? JSON.stringify(Object.fromEntries(results.map(asJson)), null, 2)
      : describeEvaluation(calculator.title, evaluation),
    misuse,
    unanswered: results
      .filter(({ state }) => state === 'problem')
      .map(({ label, text }) => `${label}: ${text}`),
  };
}

function inputNames({ inputs, rolls }: Calculator): string[] {
  return [...inputs, ...rolls].map(({ name }) => name);
}

function readPairs(pairs: string[], names: string[]): { typed: Record<string, string>; misuse: string[] } {
  const typed: Record<string, string> = {};
  const misuse: string[] = [];
  for (const pair of pairs) {
    const [, key, value = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    const name = names.find((each) => each.toLowerCase() === key?.toLowerCase().replace(/-/g, '_'));
    if (!key)
      misuse.push(
        `"${pair}" has no value.\n  Write each input as INPUT=VALUE, with no spaces around the "=".`,
      );
    else if (!name)
      misuse.push(
        `"${key}" is not an input.\n  ${didYouMean(key, names, `The inputs are: ${names.join(', ') || 'none'}.`)}`,
      );
    else if (Object.hasOwn(typed, name)) misuse.push(`"${name}" is given twice.\n  Keep one of the two.`);
    else typed[name] = value;
  }
  return { typed, misuse };
}
