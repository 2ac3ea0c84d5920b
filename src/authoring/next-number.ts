/** The number after this one: 9 gives 10, 14.9 gives 14.10, 14.0 gives 15.0, and 4a gives 5. */
export function numberAfter(number: string): string | undefined {
  const [, before, digits, zero = ''] = /^(.*?)(\d+)(\.0+)?\D*$/.exec(number) ?? [];
  return digits && before + String(BigInt(digits) + 1n).padStart(digits.length, '0') + zero;
}

/** 14.0 is the same issue as 14. */
export function withoutPointZero(number: string): string {
  return number.replace(/\.0+$/, '');
}

/** The issue to count on from. Beside a 14 or 14.0, a 14.2 is only a supplement to it. */
export function lastInSequence<Issue extends { number: string }>(issues: Issue[]): Issue | undefined {
  const last = issues.findLast(({ number }) => numberAfter(number));
  const main = /^(.*\d)\.\d+$/.exec(last?.number ?? '')?.[1];
  return issues.findLast(({ number }) => withoutPointZero(number) === main) ?? last;
}

/** An id for issue `next`, made as the last issue's was made from its number. Nothing if it wasn't. */
export function idAfter(last: { id: string; number: string }, next: string): string | undefined {
  for (const form of [(number: string) => number, withoutPointZero]) {
    const found = [...last.id.matchAll(/\d+(?:\.\d+)*/g)].findLast(
      ([digits]) => digits.replace(/^0+/, '') === form(last.number).replace(/^0+/, ''),
    );
    if (!found) continue;
    const width = found[0].startsWith('0') ? found[0].length : 0;
    return last.id.slice(0, found.index) + form(next).padStart(width, '0');
  }
  return undefined;
}
