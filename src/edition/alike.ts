type Fields = Record<string, unknown>;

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
export function comparer(): (first: unknown, second: unknown) => boolean {
  const known = new Map<object, { other: object; isAlike: boolean }>();
  const underWay = new Set<object>();

  function alike(first: unknown, second: unknown): boolean {
    if (Object.is(first, second)) return true;
    if (typeof first === 'function') return typeof second === 'function';
    if (typeof first !== 'object' || typeof second !== 'object' || !first || !second) return false;
    if (Array.isArray(first)) return Array.isArray(second) && allAlike(first, second, alike);
    if ('type' in first && first.type !== 'root') return fieldsAlike(first, second);
    if (first instanceof Map || first instanceof Set) return alike([...first], [...(second as Set<unknown>)]);
    return isReferredTo(first) || 'type' in first ? remembered(first, second) : fieldsAlike(first, second);
  }

  /** A rule and its versions refer to each other, so one that is met again is taken to be alike for now. */
  function remembered(first: object, second: object): boolean {
    const before = known.get(first);
    if (before?.other === second) return before.isAlike;
    if (underWay.has(first)) return true;
    const isPage = isReferredTo(first);
    if (isPage) underWay.add(first);
    const isAlike = fieldsAlike(first, second, isPage ? onward : undefined);
    underWay.delete(first);
    if (!isAlike || underWay.size === 0) known.set(first, { other: second, isAlike });
    return isAlike;
  }

  function fieldsAlike(first: object, second: object, skipped?: Set<string>): boolean {
    const [one, other, names] = [first as Fields, second as Fields, Object.keys(first)];
    if (names.length !== Object.keys(second).length) return false;
    return names.every((name) => {
      if (skipped?.has(name)) return true;
      // A link shows nothing of its page.
      if (name === 'page' && one['type'] === 'link') return !one[name] === !other[name];
      if (name === 'sentence')
        return alike(...([one, other].map((each) => (each[name] as () => unknown)()) as [unknown, unknown]));
      return alike(one[name], other[name]);
    });
  }

  function whole(first: unknown, second: unknown): boolean {
    if (typeof first !== 'object' || !first || !second || !isReferredTo(first)) return alike(first, second);
    const [own, others] = [first, second].map((each) => ((each as Fields)['versions'] ?? []) as unknown[]);
    return fieldsAlike(first, second) && allAlike(own!, others!, whole);
  }

  return whole;
}

function allAlike(first: unknown[], second: unknown[], alike: (a: unknown, b: unknown) => boolean): boolean {
  return first.length === second.length && first.every((each, index) => alike(each, second[index]));
}
