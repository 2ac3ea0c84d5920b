/** Each stretch of neighbours for which `together` holds, in order. */
export function runsOf<Item>(items: Item[], together: (before: Item, item: Item) => boolean): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && together(run.at(-1) as Item, item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

export function commonest<Value>(values: Value[]): Value | undefined {
  const groups = [...Map.groupBy(values, (value) => value).values()];
  return groups.sort((a, b) => b.length - a.length)[0]?.[0];
}
