import { tally } from '../../base/tally.ts';
import type { Account } from '../accounts.ts';
import type { Copies } from '../published-issue.ts';
import { RemediableRefusal } from '../remedy.ts';
import { openSentLog, type SentLog } from '../sent-log.ts';
import type { Mailbox } from './addresses.ts';
import { addressCopies, readersMailboxes, writeLetters, type Recipient } from './recipients.ts';
import { type Advice, send } from './send.ts';
import { savedServer } from './server.ts';

const advice: Advice = {
  later: 'Try again in a while: those who have the issue are skipped.',
  cutOff: 'It may have arrived, so ask before you send it again.',
  sender: 'In the e-mail set-up, give an address that belongs to your mail account.',
  server: 'Check your internet connection, and the server and password in the e-mail set-up.',
};

/** Who is still to be mailed an issue, who has it, and whose message was cut off and may have arrived. */
export function mailStanding(
  copies: Copies,
  mailboxes: Mailbox[],
): Record<'due' | 'had' | 'cutOff', Recipient[]> & { log: SentLog; leftOut: string[] } {
  const log = openSentLog('mailed.log', copies.any);
  const { recipients, leftOut } = addressCopies(copies, mailboxes);
  const groups = Object.groupBy(recipients, ({ to }) => {
    const delivery = log.deliveryTo(to.address);
    return delivery === 'sent' || delivery === 'sending' ? delivery : 'due';
  });
  return { log, leftOut, due: groups.due ?? [], had: groups.sent ?? [], cutOff: groups.sending ?? [] };
}

/** The saved list of players, and the readers who have an address. */
export function allPlayers({ any, readers }: Copies, { players }: Account<'mail'>): Mailbox[] {
  return [...players, ...readersMailboxes(any.root, [...readers.keys()])];
}

interface Options {
  /** Whether to send also what was cut off. */
  resend?: boolean;
  progress(note: string): void;
}

/** Mails all the players, less those who have the issue, and says how it went. */
export async function mailPlayers(
  copies: Copies,
  account: Account<'mail'>,
  { resend, progress }: Options,
): Promise<string> {
  const { log, due, had, cutOff, leftOut } = mailStanding(copies, allPlayers(copies, account));
  const [recipients, skipped] = resend ? [[...due, ...cutOff], []] : [due, cutOff];
  const outcome = await send(await writeLetters(recipients), {
    server: savedServer(account),
    from: account.from,
    log,
    advice,
    progress: (done) => progress(`Mailing ${done + 1} of ${recipients.length}`),
  });
  const said = [
    recipients.length > 0 && `Mailed ${tally({ player: outcome.sent }) || 'nobody'}.`,
    had.length > 0 && `${tally({ player: had.length })} already had it.`,
    ...leftOut,
  ]
    .filter(Boolean)
    .join(' ');
  const failures = [
    ...outcome.failures,
    ...skipped.map(({ to }) => `The message to ${to.address} was cut off. ${advice.cutOff}`),
  ];
  if (failures.length === 0) return said;
  const remedy = outcome.cutOff + skipped.length > 0 ? 'resend' : 'mail';
  throw new RemediableRefusal(remedy, [said, ...failures].join('\n').trim());
}
