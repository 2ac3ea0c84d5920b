import type { Problem } from '../../base/problems.ts';
import type { Campaign } from '../../campaign/page.ts';
import { findReader } from '../../campaign/reader-names.ts';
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

/** The same in a page's secrets. */
export function unknownInSecrets({ reading }: Entry, readers: string[]): Problem[] {
  return reading.forReaders.flatMap(({ start, for: names = [] }) =>
    names
      .filter((name) => !findReader(readers, name))
      .map((name) => ({ ...reading.placeAt(start), ...unknownReader(readers, name) })),
  );
}
