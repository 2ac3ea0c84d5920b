import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { invitedReader, keyFileName, readKeys, type InvitedReader } from '../build/seal/keys.ts';
import { writePrivateFile } from './private-file.ts';

export interface KeyChanges {
  /** Whether to replace the reader's key. */
  renew?: boolean;
  /** An empty one takes the address away. */
  email?: string;
}

const randomHex = (bytes: number): string => randomBytes(bytes).toString('hex');

/** Gives a reader a key if they have none. Nothing else makes the key file. */
export function saveReader(root: string, name: string, { renew, email }: KeyChanges = {}): InvitedReader {
  const keys = readKeys(root) ?? { questcrier: 'keys', secret: randomHex(32), readers: [] };
  const before = invitedReader(keys, name);
  const key = before && !renew ? before.key : randomHex(16);
  const reader = { ...before, name, key, email: (email ?? before?.email) || undefined };
  const readers = before
    ? keys.readers.map((each) => (each === before ? reader : each))
    : [...keys.readers, reader];
  if (JSON.stringify(reader) !== JSON.stringify(before))
    writePrivateFile(join(root, keyFileName), { ...keys, readers });
  return reader;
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
  writePrivateFile(join(root, keyFileName), { ...keys, readers });
}
