import addressparser from 'nodemailer/lib/addressparser';
import { Refusal } from '../../base/problems.ts';

export interface Mailbox {
  name: string;
  address: string;
}

export function isEmailAddress(text: string): boolean {
  return /^[^\s@<>,;]+@[^\s@<>,;]+$/.test(text);
}

/** Each text holds one address or a list of them, with or without names. No one is listed twice. */
export function readMailboxes(texts: string[], option: string): Mailbox[] {
  const mailboxes = texts.flatMap((text) => {
    // The parser would take the second of two addresses with only a space between them for a name.
    const separated = text.replace(/(?<=@[^\s@<,;"]+)\s+(?=[^\s<])(?![^"]*"\s*<)/g, ',');
    return addressparser(separated, { flatten: true }) as Mailbox[];
  });
  const wrong = mailboxes.find(({ address }) => !isEmailAddress(address));
  if (wrong || mailboxes.length === 0) {
    throw new Refusal(
      `${option} takes e-mail addresses, and "${wrong?.address || wrong?.name || ''}" is not one.`,
    );
  }
  return [...new Map(mailboxes.map((mailbox) => [mailbox.address.toLowerCase(), mailbox])).values()];
}
