import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeBuffer } from 'encoding-sniffer';
import { z } from 'zod';
import { keyPattern } from '../../base/door.ts';
import { Refusal } from '../../base/problems.ts';
import { foldName } from '../../edition/index.ts';

/** The key file is at the top of the campaign folder, so that it is backed up and never published. */
export const keyFileName = 'keys.json';

const readerSchema = z.looseObject({
  name: z.string(),
  key: z.string().regex(new RegExp(`^${keyPattern}$`)),
  /** Where this reader's own edition of an issue is mailed. */
  email: z.string().optional(),
});

const keysSchema = z.looseObject({
  questcrier: z.literal('keys'),
  /** The key of every sealed file comes from this and the file's content. No reader has it. */
  secret: z.string().regex(/^[\da-f]{64}$/),
  /** Those who were invited. Only those whom the campaign's `readers` still lists get an edition. */
  readers: z
    .array(readerSchema)
    .refine((readers) => new Set(readers.map(({ key }) => key)).size === readers.length),
  /** Those whom a build has found gone from `readers`. Their links stay shut if their names come back. */
  former: z.array(readerSchema).optional(),
});

export type Keys = z.output<typeof keysSchema>;
export type InvitedReader = z.output<typeof readerSchema>;

/** Nothing until `invite` has made the file. A parser's complaint is never passed on, as it may quote a key. */
export function readKeys(root: string): Keys | undefined {
  const path = join(root, keyFileName);
  if (!existsSync(path)) return undefined;
  const text = decodeBuffer(readFileSync(path), { defaultEncoding: 'utf-8' });
  try {
    return keysSchema.parse(JSON.parse(text));
  } catch {
    throw new Refusal(
      `${path} is damaged.\n  Put back a copy from a backup. Failing that, delete it and invite each reader again: their old links will stop working.`,
    );
  }
}

/** A reader keeps their key when the case or the accents of their name are put right. */
export function invitedReader(keys: Keys | undefined, name: string): InvitedReader | undefined {
  return keys?.readers.find(isCalled(name));
}

export function formerReader(keys: Keys | undefined, name: string): InvitedReader | undefined {
  return keys?.former?.findLast(isCalled(name));
}

export function isCalled(name: string): (reader: InvitedReader) => boolean {
  return (reader) => foldName(reader.name) === foldName(name);
}

/** Those of the campaign's `readers` who have a key, named as that setting names them. */
export function invitedReaders(keys: Keys | undefined, readers: string[]): InvitedReader[] {
  return readers.flatMap((name) => {
    const invited = invitedReader(keys, name);
    return invited ? { ...invited, name } : [];
  });
}
