import type { Body, Mention } from './model.ts';

type Fields = Record<string, unknown>;
type Test = (first: unknown, second: unknown) => boolean;

/** What a page, a rule's version or a series leads on to. Another page shows none of this when it refers to one. */
const onward = new Set(
  'body inRulebook sections tables calculators mentions pins previous next issues rules plainPages'.split(
    ' ',
  ),
);

const isReferredTo = (value: object): boolean => ('address' in value && 'body' in value) || 'issues' in value;

/**
 * Gives a test of whether two things, one from each of two editions, would be printed alike. They are compared whole,
 * but the pages that they refer to only as far as a reference shows them.
 */
export function comparer(): Test {
  const known = new Map<object, { other: object; isAlike: boolean }>();
  const underWay = new Set<object>();

  function alike(first: unknown, second: unknown): boolean {
    if (first === second) return true;
    if (typeof first === 'function') return typeof second === 'function';
    if (typeof first !== 'object' || typeof second !== 'object' || !first || !second) return false;
    if (Array.isArray(first)) return Array.isArray(second) && allAlike(first, second, alike);
    const { type } = first as Fields;
    if (type === 'root') return remembered(first, second);
    if (type) return fieldsAlike(first, second, type === 'link' ? linkedPage : undefined);
    if (first instanceof Map || first instanceof Set) return alike([...first], [...(second as Set<unknown>)]);
    if ('sentence' in first) return mentionsAlike(first as Mention, second as Mention);
    if ('department' in first && 'body' in first) return fieldsAlike(first, second, partsOfBody);
    if ('key' in first && 'tree' in first) return bodiesAlike(first as Body, second as Body);
    return isReferredTo(first) ? remembered(first, second, onward) : fieldsAlike(first, second);
  }

  // These two only look further if the text that they are taken from differs.
  const bodiesAlike = (first: Body, second: Body): boolean =>
    first.key === second.key &&
    ((!!first.from && alike(first.from, second.from)) || alike(first.tree, second.tree));

  const mentionsAlike = (first: Mention, second: Mention): boolean =>
    fieldsAlike(first, second) &&
    (bodiesAlike(first.page.body, second.page.body) || alike(first.sentence(), second.sentence()));

  /** A rule and its versions refer to each other, so one that is met again is taken to be alike for now. */
  function remembered(first: object, second: object, skipped?: Set<string>): boolean {
    const before = known.get(first);
    if (before?.other === second) return before.isAlike;
    if (underWay.has(first)) return true;
    if (skipped) underWay.add(first);
    const isAlike = fieldsAlike(first, second, skipped);
    underWay.delete(first);
    if (!isAlike || underWay.size === 0) known.set(first, { other: second, isAlike });
    return isAlike;
  }

  function fieldsAlike(first: object, second: object, skipped?: Set<string>): boolean {
    for (const name in second) if (!(name in first)) return false;
    for (const name in first) {
      if (!skipped?.has(name) && !alike((first as Fields)[name], (second as Fields)[name])) return false;
    }
    return true;
  }

  function whole(first: unknown, second: unknown): boolean {
    if (typeof first !== 'object' || !first || !second || !isReferredTo(first)) return alike(first, second);
    const [own, others] = [first, second].map((each) => ((each as Fields)['versions'] ?? []) as unknown[]);
    return fieldsAlike(first, second) && allAlike(own!, others!, whole);
  }

  return whole;
}

/** A link shows nothing of its page. */
const linkedPage = new Set(['page']);
/** A section's `body` has the same text as its `tree`. */
const partsOfBody = new Set(['tree']);

function allAlike(first: unknown[], second: unknown[], alike: Test): boolean {
  if (first.length !== second.length) return false;
  for (let index = 0; index < first.length; index++) if (!alike(first[index], second[index])) return false;
  return true;
}
