import { z } from 'zod';
import { judgeField } from '../../language/privacy/index.ts';
import { isGroup, refuse, yesNo } from '../fields.ts';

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

/** A field that holds the page back does nothing once a slip of the space bar has made a fact of it. */
function refuseFields(facts: Record<string, string[]>, context: z.RefinementCtx): void {
  for (const [name, [first = '']] of Object.entries(facts)) {
    const isFlag =
      yesNo.safeParse(first).success && (/^draft$/i.test(name) || judgeField(name, first) === 'plain');
    if (name.includes('<') || !(isFlag || (first && /^(?:for|issue)$/.test(name)))) continue;
    const fix = `To hold the page back, put it on a line with no space before it. To publish it as a fact, write <Public>${name}</Public>.`;
    refuse(context, [name], { message: 'is among the facts, so it hides nothing', fix });
  }
}

/** Each fact's name and its values, as Markdown that may hold secrets. */
export const factsSchema = z
  .preprocess(asGroup, z.record(z.string(), value).superRefine(refuseFields))
  .default({})
  .meta({
    title: 'Facts',
    description:
      'Lines for its infobox, which its list sorts and filters by. They take [[links]] and <Secret>.',
    noun: 'fact',
    keyTitle: 'Name',
  });
