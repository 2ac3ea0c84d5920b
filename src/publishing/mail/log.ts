import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../base/problems.ts';
import { sha256 } from '../../build/catalogue.ts';
import { withScratch } from '../../build/scratch.ts';
import type { Mailbox } from './addresses.ts';

/** A message is `sending` until the server has answered for it. One that was cut off stays so, and may have arrived. */
export type Delivery = 'sending' | 'sent' | 'failed';

/** Who has been mailed one issue. */
export interface MailLog {
  /** As it stood when the log was opened. */
  deliveryTo(recipient: Mailbox): Delivery | undefined;
  note(recipient: Mailbox, delivery: Delivery): void;
}

/** Lends `work` the log, unless another run has it: neither would know whom the other had mailed. */
export function withMailLog(
  root: string,
  id: string,
  formerIds: string[],
  work: (log: MailLog) => Promise<void>,
): Promise<void> {
  const runs = join(root, '.questcrier', 'mailing');
  mkdirSync(runs, { recursive: true });
  return withScratch(runs, async () => {
    if (readdirSync(runs).filter((name) => name.startsWith('.questcrier-')).length > 1) {
      throw new Refusal('Mail for this campaign is already being sent. Try again when that has finished.');
    }
    await work(openMailLog(root, id, formerIds));
  });
}

/**
 * The log is a file at the top of the campaign folder, with a line for each step of each message. It holds hashes in
 * place of addresses, as the folder may be shared. `formerIds` are others that the issue may have been mailed under.
 */
function openMailLog(root: string, id: string, formerIds: string[]): MailLog {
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
