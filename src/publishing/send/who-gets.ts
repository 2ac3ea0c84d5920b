import { sharesOf } from '../../authoring/readers/shares.ts';
import { pageRef, type PageRef } from '../../authoring/secrets-review.ts';
import { sha256 } from '../../build/catalogue.ts';
import { invitedReader, readKeys } from '../../build/seal/keys.ts';
import type { Campaign } from '../../edition/index.ts';

/** A whole page, or with `text` one passage of it. */
export interface Part extends PageRef {
  text?: string;
  until?: string;
  /** Stands for this text and its reader, so that a later review can tell whether they have had it. */
  digest: string;
}

/** What one reader gets that not everyone does. */
export interface ReadersParts {
  name: string;
  isInvited: boolean;
  email?: string;
  parts: Part[];
  /** Stands for the whole of each page that the parts are in. */
  stamp: string;
}

const digestOf = (...texts: string[]): string => sha256(JSON.stringify(texts)).slice(0, 16);

export function whoGets(campaign: Campaign): ReadersParts[] {
  const { readers } = campaign.config;
  const keys = readers.length > 0 ? readKeys(campaign.root) : undefined;
  return readers.map((name) => {
    const shares = sharesOf(campaign, name);
    const parts = shares.flatMap(({ page, isWhole, passages }): Part[] => [
      ...(isWhole ? [{ ...pageRef(page), digest: digestOf(name, page.text) }] : []),
      ...passages.map((passage) => ({
        ...pageRef(page),
        ...passage,
        digest: digestOf(name, page.file, passage.text),
      })),
    ]);
    const invited = invitedReader(keys, name);
    const stamp = digestOf(...shares.map(({ page }) => page.text));
    return { name, isInvited: invited !== undefined, email: invited?.email, parts, stamp };
  });
}

/** The digests of all that readers who have a link get. */
export function digestsOf(readers: ReadersParts[]): string[] {
  return readers.flatMap(({ isInvited, parts }) => (isInvited ? parts.map(({ digest }) => digest) : []));
}
