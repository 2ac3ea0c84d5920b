import { Refusal, type Problem } from '../../base/problems.ts';
import type { Edition } from '../../edition/index.ts';
import type { Sources } from '../sources.ts';
import { invitedReaders, keyFileName, readKeys, type InvitedReader, type Keys } from './keys.ts';

type Settings = Pick<Edition['config'], 'private' | 'readers'>;

export interface Sealing {
  secret: string;
  /** Those who get an edition. */
  readers: InvitedReader[];
}

/** Nothing for a public campaign with no readers. Any other is refused without its keys. */
export function planSealing(root: string, { edition, readers }: Sources): Sealing | undefined {
  const keys = keysFor(root, { private: edition.config.private, readers });
  return keys && { secret: keys.secret, readers: invitedReaders(keys, readers) };
}

/** What `planSealing` would refuse. */
export function checkKeys(root: string, settings: Settings): Problem[] {
  try {
    keysFor(root, settings);
    return [];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const [message = '', ...fix] = error.message.split('\n  ');
    return [{ file: keyFileName, line: 1, column: 1, message, fix: fix.join('\n  ') }];
  }
}

function keysFor(root: string, { private: isPrivate, readers }: Settings): Keys | undefined {
  if (!isPrivate && readers.length === 0) return undefined;
  const keys = readKeys(root);
  if (keys) return keys;
  const add = readers.length > 0 ? '' : 'add "readers: [Anna, Bo]" to the settings, and ';
  throw new Refusal(
    `This campaign ${isPrivate ? 'is private' : 'has readers'}, but its folder has no ${keyFileName}, so it can't be published.\n` +
      `  If you have invited anyone before, put that file back from your backup or your other computer, and their links will go on working.\n` +
      `  Otherwise ${add}invite each reader, under Readers at the desk or as in: ${inviteCommand(readers[0] ?? 'Anna')}`,
  );
}

export function inviteCommand(name: string): string {
  return `npx questcrier invite ${/^[\p{L}\p{N}]+$/u.test(name) ? name : `"${name}"`}`;
}
