import { obtain } from '../../base/lazy.ts';
import { invitedReaders, readKeys } from '../../build/seal/keys.ts';
import { issueEmail, type IssueEmail } from '../../formats/email/index.ts';
import type { Copies } from '../published-issue.ts';
import type { Outgoing } from '../sent-log.ts';
import type { Mailbox } from './addresses.ts';

/** Someone who is mailed, and the copy that they get. */
export interface Recipient {
  to: Mailbox;
  reader?: string;
  copy: Outgoing;
}

export interface Letter {
  to: Mailbox;
  email: IssueEmail;
}

export interface Addressed {
  recipients: Recipient[];
  /** A sentence for each address that gets nothing, with the reason. */
  leftOut: string[];
}

/** The addresses that are kept with the keys of the campaign's readers, each with its reader's name. */
export function readersMailboxes(root: string, readers: string[]): Mailbox[] {
  const invited = readers.length > 0 ? invitedReaders(readKeys(root), readers) : [];
  return invited.flatMap(({ name, email }) => (email ? { name, address: email } : []));
}

/**
 * Decides which edition each address gets. Only the address counts, and never the name beside it: a reader's gets
 * their own, and any other everyone's, unless the site is private.
 */
export function addressCopies({ everyone, readers, any }: Copies, mailboxes: Mailbox[]): Addressed {
  const fold = ({ address }: Mailbox): string => address.toLowerCase();
  const owners = Map.groupBy(readersMailboxes(any.root, [...readers.keys()]), fold);
  const addressed: Addressed = { recipients: [], leftOut: [] };
  for (const [address, [to]] of Map.groupBy(mailboxes, fold)) {
    const [reader, another] = owners.get(address)?.map(({ name }) => name) ?? [];
    const copy = reader === undefined ? everyone : readers.get(reader);
    const leaveOut = (why: string): unknown => addressed.leftOut.push(`${to!.address} gets nothing: ${why}.`);
    if (another) leaveOut(`it is the address of both ${reader} and ${another}. Give each one of their own`);
    else if (!reader && any.edition.config.private)
      leaveOut('the site is private, and that is no reader’s address. Keep it with their invitation');
    else if (!copy) leaveOut(`the issue is not for ${reader ?? 'everyone'}`);
    else addressed.recipients.push({ to: to!, reader, copy });
  }
  return addressed;
}

/** The message for each recipient. All are made before any is sent. */
export async function writeLetters(recipients: Recipient[]): Promise<Letter[]> {
  const emails = new Map<Outgoing, Promise<IssueEmail>>();
  const letters: Letter[] = [];
  for (const { to, copy } of recipients)
    letters.push({
      to,
      email: await obtain(emails, copy, () => issueEmail(copy.issue, copy.edition, copy.root)),
    });
  return letters;
}
