import type { Calculator } from '../../formula/calculator.ts';
import type { Evaluation, Typed } from '../../formula/evaluation.ts';
import { asTyped } from '../../formula/typed-number.ts';

/** What chat and mail programs add to a link. */
const tracking = /^utm_|clid$/;

/** The inputs and rolls that a query gives, and the names in it that the calculator doesn't have. */
export function readLink({ inputs, rolls }: Calculator, query: string): { linked: Typed; unknown: string[] } {
  const linked: Record<string, string> = {};
  const unknown: string[] = [];
  for (const [key, text] of new URLSearchParams(query)) {
    const field = [...inputs, ...rolls].find(({ name }) => name.toLowerCase() === key.toLowerCase());
    if (field) linked[field.name] = 'options' in field ? text : asTyped(text);
    else if (!tracking.test(key)) unknown.push(key);
  }
  return { linked, unknown };
}

/** A query with these values, or nothing if there are none. */
export function queryOf(values: Typed): string {
  const query = String(new URLSearchParams(values as Record<string, string>));
  return query && `?${query}`;
}

/** What a shared link must give: every value in use, or the next reader's character would change the answer. */
export function valuesToShare({ inputs, rolls }: Evaluation, typed: Typed): Typed {
  const values: Record<string, string> = {};
  for (const { name, applies, value, problem } of [...inputs, ...rolls]) {
    const text = problem ? typed[name] : value;
    if (applies && text !== undefined) values[name] = text;
  }
  return values;
}
