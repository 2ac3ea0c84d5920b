import { readCampaign } from '../campaign/read.ts';
import { isCurrent } from '../edition/entry.ts';
import { makeEdition, type PublishedCalculator } from '../edition/index.ts';
import { momentOf } from '../edition/pages/moment.ts';

export interface Trial {
  /** Absent while it has a problem. */
  calculator?: PublishedCalculator['calculator'];
  /** Those that it may read, its own page's first. */
  tables: { name: string; columns: string[]; rows: string[] }[];
}

/** Compiles, for the GM, the calculator that starts on a line of a rule's unsaved text. */
export async function tryCalculator(root: string, file: string, text: string, line: number): Promise<Trial> {
  const { context, calculators } = (await makeEdition(readCampaign(root, new Map([[file, text]])), 'gm'))
    .lookups;
  const entries = [...context.entries.values()];
  const own = entries.find(({ source }) => source.file === file);
  const block = own?.reading.calculators.find(({ yaml }) => yaml.place.line === line);
  const others = entries.filter(
    (entry) => isCurrent(entry) && entry.page !== own?.page && !entry.version?.repealed,
  );
  return {
    calculator: block && own?.version && calculators.ofBlock(block, own, momentOf(own.version))?.calculator,
    tables: [...(own ? [own] : []), ...others]
      .flatMap(({ reading }) => reading.tables)
      .map(({ data: { name, columns, rows } }) => ({
        name,
        columns,
        rows: rows.flatMap(({ cells }) => cells[0] ?? []),
      })),
  };
}
