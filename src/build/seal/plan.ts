import { Refusal } from '../../base/problems.ts';
import type { Sources } from '../sources.ts';
import { invitedReaders, keyFileName, readKeys, type InvitedReader } from './keys.ts';

export interface Sealing {
  secret: string;
  /** Those who get an edition. */
  readers: InvitedReader[];
}

/** Nothing for a public campaign with no readers. Any other is refused without its keys. */
export function planSealing(root: string, { edition, readers }: Sources): Sealing | undefined {
  if (!edition.config.private && readers.length === 0) return undefined;
  const keys = readKeys(root);
  if (keys) return { secret: keys.secret, readers: invitedReaders(keys, readers) };
  const add = readers.length > 0 ? '' : 'add "readers: [Anna, Bo]" to the settings, and ';
  throw new Refusal(
    `This campaign ${edition.config.private ? 'is private' : 'has readers'}, but its folder has no ${keyFileName}, so nothing was published.\n` +
      `  If you have invited anyone before, put that file back from your backup or your other computer, and their links will go on working.\n` +
      `  Otherwise ${add}invite each reader, under Readers at the desk or as in: ${inviteCommand(readers[0] ?? 'Anna')}`,
  );
}

export function inviteCommand(name: string): string {
  return `npx questcrier invite ${/^[\p{L}\p{N}]+$/u.test(name) ? name : `"${name}"`}`;
}
