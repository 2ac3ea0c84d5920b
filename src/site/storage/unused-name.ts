/** The name itself if it is free, else the next in its series: Orc, Orc 2, Orc 3. */
export function unusedName(name: string, others: { name: string }[]): string {
  const taken = new Set(others.map((other) => other.name));
  const [, stem = name, number = 1] = /^(.+) (\d{1,3})$/.exec(name) ?? [];
  let free = name;
  for (let next = Number(number) + 1; taken.has(free); next++) free = `${stem} ${next}`;
  return free;
}
