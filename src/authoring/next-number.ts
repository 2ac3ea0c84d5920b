/** The number after this one: 9 gives 10, 14.9 gives 14.10, 14.0 gives 15.0, and 4a gives 5. */
export function numberAfter(number: string): string | undefined {
  const [, before, digits, zero = ''] = /^(.*?)(\d+)(\.0+)?\D*$/.exec(number) ?? [];
  return digits && before + String(BigInt(digits) + 1n).padStart(digits.length, '0') + zero;
}

/** An id for issue `next`, made as the last issue's was made from its number. Nothing if it wasn't. */
export function idAfter(last: { id: string; number: string }, next: string): string | undefined {
  const whole = (number: string): string => number.replace(/\.0+$/, '');
  for (const form of [(number: string) => number, whole]) {
    const found = [...last.id.matchAll(/\d+(?:\.\d+)*/g)].findLast(
      ([digits]) => digits.replace(/^0+/, '') === form(last.number).replace(/^0+/, ''),
    );
    if (!found) continue;
    const width = found[0].startsWith('0') ? found[0].length : 0;
    return last.id.slice(0, found.index) + form(next).padStart(width, '0');
  }
  return undefined;
}
