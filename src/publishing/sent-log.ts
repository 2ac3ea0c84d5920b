import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { sha256 } from '../build/catalogue.ts';
import type { Edition, Issue } from '../edition/index.ts';

/** A message is `sending` until the server has answered for it. One that was cut off stays so, and may have arrived. */
export type Delivery = 'sending' | 'sent' | 'failed';

/** Who has been sent one issue. */
export interface SentLog {
  /** As it stood when the log was opened. */
  deliveryTo(recipient: string): Delivery | undefined;
  /** Finds out, before anything is sent, whether the log can be written. */
  prepare(): void;
  note(recipient: string, delivery: Delivery): void;
}

/** A published issue, and the campaign folder that it is from. */
export interface Outgoing {
  root: string;
  edition: Edition;
  issue: Issue;
}

/**
 * A log is a file at the top of the campaign folder, with a line for each step of each message. It holds hashes in
 * place of addresses, as the folder may be shared. What was sent under an issue's former ids counts too.
 */
export function openSentLog(name: string, { root, edition, issue }: Outgoing): SentLog {
  const path = join(root, name);
  const formerIds = edition.redirects.filter(({ to }) => to === issue).map(({ from }) => basename(from));
  const hashOf = (recipient: string): string => sha256(recipient.toLowerCase()).slice(0, 16);
  const text = existsSync(path) ? readFileSync(path, 'utf8') : '';

  const deliveries = new Map<string | undefined, Delivery>();
  for (const line of text.split('\n')) {
    const [id = '', hash, delivery] = line.trim().split(' ');
    // A second copy that failed doesn't undo the first.
    if ([issue.id, ...formerIds].includes(id) && deliveries.get(hash) !== 'sent')
      deliveries.set(hash, delivery as Delivery);
  }
  return {
    deliveryTo: (recipient) => deliveries.get(hashOf(recipient)),
    prepare: () => appendFileSync(path, /[^\n]$/.test(text) ? '\n' : ''),
    note: (recipient, delivery) =>
      appendFileSync(path, `${issue.id} ${hashOf(recipient)} ${delivery}\n`, { flush: true }),
  };
}
