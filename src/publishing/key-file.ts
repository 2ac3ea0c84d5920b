import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { Refusal } from '../base/problems.ts';
import {
  formerReader,
  invitedReader,
  isCalled,
  keyFileName,
  readKeys,
  type InvitedReader,
  type Keys,
} from '../build/seal/keys.ts';
import { foldName } from '../edition/index.ts';
import { writePrivateFile } from './private-file.ts';

export interface KeyChanges {
  /** Whether to replace the reader's key. */
  renew?: boolean;
  /** Whether to give back the key that they had before they were taken out of `readers`. */
  restore?: boolean;
  /** An empty one takes the address away. */
  email?: string;
}

const randomHex = (bytes: number): string => randomBytes(bytes).toString('hex');

/** Gives a reader a key if they have none. Nothing else makes the key file. */
export function saveReader(
  root: string,
  name: string,
  { renew, restore, email }: KeyChanges = {},
): InvitedReader {
  const keys: Keys = readKeys(root) ?? { questcrier: 'keys', secret: randomHex(32), readers: [] };
  const before = invitedReader(keys, name);
  const kept = before ?? (restore ? formerReader(keys, name) : undefined);
  if (restore && !kept)
    throw new Refusal(`${name} has no old link to restore. Leave --restore out for a new one.`);
  const key = kept && !renew ? kept.key : randomHex(16);
  const reader = { ...kept, name, key, email: (email ?? kept?.email) || undefined };
  const readers = before
    ? keys.readers.map((each) => (each === before ? reader : each))
    : [...keys.readers, reader];
  if (JSON.stringify(reader) !== JSON.stringify(before))
    writeKeys(root, { ...keys, readers, former: keys.former?.filter((each) => !isCalled(name)(each)) });
  return reader;
}

/** Sets aside the keys of those whom `listed` lacks, unless a name in it that has no key looks like a slip for theirs. */
export function retireKeys(root: string, listed: string[]): void {
  const keys = listed.length > 0 ? readKeys(root) : keysIfWhole(root);
  const uninvited = listed.filter((name) => !invitedReader(keys, name));
  const gone = keys?.readers.filter(
    (reader) =>
      !listed.some((name) => isCalled(name)(reader)) && !uninvited.some((name) => isSlip(name, reader.name)),
  );
  if (!keys || !gone?.length) return;
  const readers = keys.readers.filter((reader) => !gone.includes(reader));
  writeKeys(root, { ...keys, readers, former: [...(keys.former ?? []), ...gone] });
}

/** A campaign that has done with readers is not stopped by a damaged key file. */
export function keysIfWhole(root: string): Keys | undefined {
  try {
    return readKeys(root);
  } catch {
    return undefined;
  }
}

/** A letter or two amiss, or two names with no comma between them. */
function isSlip(typed: string, name: string): boolean {
  const isRunTogether = ` ${typed} `.toLowerCase().includes(` ${name} `.toLowerCase());
  return isRunTogether || distance(foldName(typed), foldName(name)) <= Math.min(2, name.length / 2);
}

function writeKeys(root: string, keys: Keys): void {
  writePrivateFile(join(root, keyFileName), keys);
}

/**
 * Moves a reader's key to their new name, or with none drops it. The key of an earlier reader of the new name is
 * dropped too, so that their link never works again.
 */
export function moveKey(root: string, from: string | undefined, to: string | undefined): void {
  const keys = readKeys(root);
  const [moved, former] = [from, to].map((name) =>
    name === undefined ? undefined : invitedReader(keys, name),
  );
  if (!keys || !(moved ?? former)) return;
  const readers = keys.readers.flatMap((each) => {
    if (each === moved) return to === undefined ? [] : { ...each, name: to };
    return each === former ? [] : each;
  });
  writeKeys(root, { ...keys, readers });
}
