import { slug } from '../../base/slug.ts';

/** What a list's page tells its script. Rows are counted in the order of their titles. */
export interface ListData {
  /** For each fact, each row's place when sorted by it, or -1. */
  ranks: Record<string, number[]>;
  /** For each filter and each of its choices, the rows that it keeps. */
  rows: Record<string, Record<string, number[]>>;
  aliases: string[];
}

/** The rows that a reader's choices keep, in order. `texts` are the rows' words as slugs. A row without the fact comes last. */
export function arrange(
  { ranks, rows }: ListData,
  texts: string[],
  choices: Record<string, string>,
): number[] {
  const words = slug(choices['q'] ?? '').split('-');
  const filters = Object.entries(rows).flatMap(([name, kept]) =>
    choices[name] ? [new Set(kept[choices[name]])] : [],
  );
  const shown = [...texts.keys()].filter(
    (row) => filters.every((kept) => kept.has(row)) && words.every((word) => texts[row]!.includes(word)),
  );
  const [, way, fact = ''] = /^(up|down)-(.*)/s.exec(choices['sort'] ?? '') ?? [];
  const places = way && ranks[fact];
  if (!places) return shown;
  const sign = way === 'up' ? 1 : -1;
  return shown.sort(
    (a, b) => Number(places[a]! < 0) - Number(places[b]! < 0) || sign * (places[a]! - places[b]!),
  );
}
