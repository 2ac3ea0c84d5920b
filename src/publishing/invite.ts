import { invitationLink } from '../base/door.ts';
import { Refusal } from '../base/problems.ts';
import { invitedReader, readKeys } from '../build/seal/keys.ts';
import { findReader, readCampaign, unknownReader, type Edition } from '../edition/index.ts';
import { saveReader, type KeyChanges } from './key-file.ts';
import { isEmailAddress } from './mail/addresses.ts';

export interface ReaderStanding {
  name: string;
  email?: string;
  isInvited: boolean;
}

export interface Invitation {
  name: string;
  email?: string;
  /** Without the campaign's `url`, it is only the part that follows the site's address. */
  link: string;
  /** Whether the site must be published again before this link works. */
  isNew: boolean;
  /** Why the link can't be sent as it is, if it can't. */
  fault?: string;
}

function readSettings(root: string): Edition['config'] {
  const { config, problems, settingsFile } = readCampaign(root);
  const slips = problems.filter(({ file, warning }) => file === settingsFile && !warning);
  if (slips.length > 0) throw new Refusal('The readers are not known until that is put right.', slips);
  return config;
}

export function listReaders(root: string): { isPrivate: boolean; readers: ReaderStanding[] } {
  const [config, keys] = [readSettings(root), readKeys(root)];
  const readers = config.readers.map((name) => {
    const invited = invitedReader(keys, name);
    return { name, email: invited?.email, isInvited: Boolean(invited) };
  });
  return { isPrivate: config.private, readers };
}

/** A reader's link. They keep the one that they have, unless it is renewed. */
export function invite(
  root: string,
  typed: string,
  { email: given, ...changes }: KeyChanges = {},
): Invitation {
  const { readers, url } = readSettings(root);
  const name = findReader(readers, typed);
  if (!name) {
    const { message, fix } = unknownReader(readers, typed);
    throw new Refusal(`${message}\n  ${fix}`);
  }
  const before = invitedReader(readKeys(root), name);
  const { key, email } = saveReader(root, name, { ...changes, email: given?.trim() && oneAddress(given) });
  return {
    name,
    email,
    link: invitationLink(url ?? '', key),
    isNew: key !== before?.key,
    fault: faultOf(url),
  };
}

function oneAddress(text: string): string {
  const address = /<([^<>]+)>\s*$/.exec(text)?.[1] ?? text.trim();
  if (isEmailAddress(address) && text.split('@').length === 2) return address;
  throw new Refusal(`"${text}" is not one e-mail address, such as anna@example.org.`);
}

function faultOf(url: string | undefined): string | undefined {
  if (!url)
    return 'That is only the end of the link, as the site has no web address yet. Set "url" in the settings, or connect GitHub and publish, and then ask for the link again.';
  if (/^https:|^http:\/\/(localhost|127\.0\.0\.1)[:/]/.test(url)) return undefined;
  return 'Browsers open a sealed site only at an address that starts with https. Change "url" in the settings, and ask for the link again.';
}
