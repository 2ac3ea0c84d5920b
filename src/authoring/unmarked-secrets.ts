import { findSigns } from '../campaign/dialect/signs/index.ts';
import type { SourcePage } from '../campaign/page.ts';
import { pageRef, type PageSecrets, type SecretsReview } from './secrets-review.ts';

const inOneLine = (text: string): string => text.replace(/[\s>]+/g, ' ');

function openText({ text, bodyStart }: SourcePage): string {
  const { hidden } = findSigns(text, bodyStart, () => {});
  const starts = [0, ...hidden.map(({ end }) => end)];
  return inOneLine(starts.map((start, at) => text.slice(start, hidden[at]?.start)).join(''));
}

/**
 * The secrets that come out, with those whose marks have been taken off in the `changed` pages, on purpose or by a
 * slip. `were` has each file's secrets as they last stood. One that has also been reworded is not found.
 */
export function withUnmarked(
  { revealed, hidden }: SecretsReview,
  changed: SourcePage[],
  were: Map<string, string[]>,
): PageSecrets[] {
  const marked = Map.groupBy([...revealed, ...hidden], ({ file }) => file);
  const found = new Map(revealed.map((page) => [page.file, page]));
  for (const page of changed) {
    const still = new Set(marked.get(page.file)?.flatMap(({ secrets }) => secrets.map(({ text }) => text)));
    const gone = (were.get(page.file) ?? []).filter((text) => text && !still.has(text));
    if (gone.length === 0) continue;
    const open = openText(page);
    const unmarked = gone.filter((text) => open.includes(inOneLine(text))).map((text) => ({ text }));
    const secrets = [...(found.get(page.file)?.secrets ?? []), ...unmarked];
    if (secrets.length > 0) found.set(page.file, { ...pageRef(page), secrets });
  }
  return [...found.values()];
}
