import { invitationLink } from '../../base/door.ts';
import { tally } from '../../base/tally.ts';
import { readCampaign } from '../../edition/index.ts';
import { formerReader, invitedReader, invitedReaders, readKeys } from './keys.ts';
import { inviteCommand } from './plan.ts';

/** What a build says of who can read the site. Nothing for a public campaign with no readers. */
export function describeSealing(root: string): string | undefined {
  const { readers, private: isPrivate } = readCampaign(root).config;
  if (!isPrivate && readers.length === 0) return undefined;
  const keys = readKeys(root);
  const waiting = readers.filter((name) => !invitedReader(keys, name));
  const sealed = tally({ reader: readers.length - waiting.length });
  const outcome = isPrivate
    ? `The site is private, and ${sealed ? `sealed for ${sealed}` : 'no one can open it until you have invited a reader'}.`
    : sealed && `Sealed an edition for ${sealed}.`;
  const remedies = waiting.map((name) =>
    formerReader(keys, name)
      ? `${name} was taken out of "readers", so their old link stays shut. For a new one: ${inviteCommand(name)}\n  If that was a slip, add --restore, and the old link works again.`
      : `${name} has no link yet, and so no edition: ${inviteCommand(name)}`,
  );
  return [outcome, ...remedies].filter(Boolean).join('\n');
}

/** A line with each reader's link to a copy of the site at `url`. */
export function linksAt(url: string, root: string): string[] {
  const keys = readKeys(root);
  const readers = keys ? invitedReaders(keys, readCampaign(root).config.readers) : [];
  return readers.map(({ name, key }) => `As ${name}: ${invitationLink(url, key)}`);
}
