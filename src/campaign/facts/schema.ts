import { z } from 'zod';
import { isGroup } from '../fields.ts';

/** A value as lines: one for each item of a list, and for each `name: value` of a group. */
function linesOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(linesOf);
  if (isGroup(value))
    return Object.entries(value).map(([name, part]) =>
      [name, linesOf(part).join(', ')].filter(Boolean).join(': '),
    );
  return String(value)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

/** Facts may be written as a list, with a dash before each. */
function asGroup(given: unknown): unknown {
  return Array.isArray(given) && given.every(isGroup) ? Object.fromEntries(merged(given)) : given;
}

function merged(groups: object[]): [string, unknown][] {
  const byName = Map.groupBy(groups.flatMap(Object.entries), ([name]) => name);
  return [...byName].map(([name, entries]) => [name, entries.map(([, value]) => value)]);
}

const value = z.preprocess(linesOf, z.array(z.string())).meta({ title: 'Value', noun: 'value', bare: 'one' });

/** Each fact's name and its values, as Markdown that may hold secrets. */
export const factsSchema = z.preprocess(asGroup, z.record(z.string(), value)).default({}).meta({
  title: 'Facts',
  description:
    'Lines for its infobox, which its list sorts and filters by. They take [[links]] and <Secret>.',
  noun: 'fact',
  keyTitle: 'Name',
});
