/** Names with the same key are the same to a reader: they differ only in case, spacing or how an accent is encoded. */
export function nameKey(name: string): string {
  return name.normalize().trim().replace(/\s+/g, ' ').toLowerCase();
}

/** The name itself if nobody has it, else the next in its series: Orc, Orc 2, Orc 3. */
export function unusedName(name: string, others: { name: string }[]): string {
  const taken = new Set(others.map((other) => nameKey(other.name)));
  const [, stem = name, number = 1] = /^(.+) (\d{1,3})$/.exec(name) ?? [];
  let free = name;
  for (let next = Number(number) + 1; taken.has(nameKey(free)); next++) free = `${stem} ${next}`;
  return free;
}
