import { problem, type Problem } from '../../base/problems.ts';
import type { Campaign } from '../../campaign/page.ts';
import { findReader, findReaders, splitNames } from '../../campaign/reader-names.ts';
import { unknownReader } from '../../campaign/readers.ts';
import type { Entry } from '../entry.ts';

/** Names in the pages' `for` fields that are no reader's. In a draft or secret page, that is only a warning. */
export function unknownInFields({ pages, config: { readers } }: Campaign): Problem[] {
  return pages.flatMap(({ fields, placeOf }) =>
    (fields.for ?? [])
      .filter((name) => !findReader(readers, name))
      .map((name) => ({
        ...placeOf('for'),
        ...unknownReader(readers, name),
        warning: fields.draft || fields.secret,
      })),
  );
}

/** The same in a page's secrets, and words that seem meant to keep text for a reader, but don't. */
export function faultyNamesIn({ reading }: Entry, readers: string[], reader?: string): Problem[] {
  const unknown = reading.forReaders.flatMap(({ start, for: names = [] }) =>
    names
      .filter((name) => !findReader(readers, name))
      .map((name) => ({ ...reading.placeAt(start), ...unknownReader(readers, name) })),
  );
  const nearMisses = reading.addressings.flatMap(({ at, words, names, isCallout }) => {
    const meant = findReaders(readers, splitNames(names));
    if (meant.length === 0 || (!isCallout && reader !== undefined && meant.includes(reader))) return [];
    const list = meant.join(', ');
    const fix = isCallout
      ? `Write [!secret|for ${list}].`
      : `To keep it for them, put <Secret for="${list}"> … </Secret> around the passage, or add "for: ${list}" to the page's fields. To publish it, put <Public> … </Public> around ${words}.`;
    return problem(
      reading.placeAt(at),
      `${words} seems meant for ${list} alone, but is not written so.`,
      fix,
    );
  });
  return [...unknown, ...nearMisses];
}
