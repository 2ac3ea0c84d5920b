import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../build/catalogue.ts';
import type { Mailbox } from './addresses.ts';

/** A message is `sending` until the server has answered for it. One that was cut off stays so, and may have arrived. */
export type Delivery = 'sending' | 'sent' | 'failed';

/** Who has been mailed one issue. */
export interface MailLog {
  /** As it stood when the log was opened. */
  deliveryTo(recipient: Mailbox): Delivery | undefined;
  note(recipient: Mailbox, delivery: Delivery): void;
}

/**
 * The log is a file at the top of the campaign folder, with a line for each step of each message. It holds hashes in
 * place of addresses, as the folder may be shared. `formerIds` are others that the issue may have been mailed under.
 */
export function openMailLog(root: string, id: string, formerIds: string[]): MailLog {
  const path = join(root, 'mailed.log');
  const hashOf = ({ address }: Mailbox): string => sha256(Buffer.from(address.toLowerCase())).slice(0, 16);
  const text = existsSync(path) ? readFileSync(path, 'utf8') : '';
  // This also finds out, before anything is sent, whether the log can be written.
  appendFileSync(path, /[^\n]$/.test(text) ? '\n' : '');

  const deliveries = new Map<string | undefined, Delivery>();
  for (const line of text.split('\n')) {
    const [issue = '', hash, delivery] = line.trim().split(' ');
    // A second copy that failed doesn't undo the first.
    if ([id, ...formerIds].includes(issue) && deliveries.get(hash) !== 'sent')
      deliveries.set(hash, delivery as Delivery);
  }
  return {
    deliveryTo: (recipient) => deliveries.get(hashOf(recipient)),
    note: (recipient, delivery) =>
      appendFileSync(path, `${id} ${hashOf(recipient)} ${delivery}\n`, { flush: true }),
  };
}
