import type { Calculator } from '../../formula/calculator.ts';
import type { Evaluation, Typed } from '../../formula/evaluation.ts';

/** What chat and mail programs add to a link. */
const tracking = /^utm_|clid$/;

/** The inputs and rolls that a query gives, and the names in it that the calculator doesn't have. */
export function readLink({ inputs, rolls }: Calculator, query: string): { given: Typed; strays: string[] } {
  const fields = [...inputs, ...rolls];
  const given: [string, string][] = [];
  const strays: string[] = [];
  for (const [key, text] of new URLSearchParams(query)) {
    const field =
      fields.find(({ name }) => name === key) ??
      fields.find(({ name }) => name.toLowerCase() === key.toLowerCase());
    if (field) given.push([field.name, text]);
    else if (!tracking.test(key)) strays.push(key);
  }
  return { given: Object.fromEntries(given), strays };
}

/** It spells out defaults too, or else the next reader's own character would change the answer. */
export function writeLink({ inputs, rolls }: Evaluation, typed: Typed): string {
  const query = new URLSearchParams();
  for (const { name, applies, value, problem } of [
    ...inputs.map((state) => ({ ...state, name: state.input.name })),
    ...rolls,
  ]) {
    const text = problem ? typed[name] : value;
    if (applies && text !== undefined) query.set(name, text);
  }
  return `?${query}`;
}
