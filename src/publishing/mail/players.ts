import { tally } from '../../base/tally.ts';
import { issueEmail } from '../../formats/email/index.ts';
import type { Account } from '../accounts.ts';
import { RemediableRefusal } from '../remedy.ts';
import { openSentLog, type Outgoing, type SentLog } from '../sent-log.ts';
import type { Mailbox } from './addresses.ts';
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
  outgoing: Outgoing,
  recipients: Mailbox[],
): Record<'due' | 'had' | 'cutOff', Mailbox[]> & { log: SentLog } {
  const log = openSentLog('mailed.log', outgoing);
  const groups = Object.groupBy(recipients, ({ address }) => {
    const delivery = log.deliveryTo(address);
    return delivery === 'sent' || delivery === 'sending' ? delivery : 'due';
  });
  return { log, due: groups.due ?? [], had: groups.sent ?? [], cutOff: groups.sending ?? [] };
}

interface Options {
  /** Whether to send also what was cut off. */
  resend?: boolean;
  progress(note: string): void;
}

/** Mails the saved list of players, less those who have the issue, and says how it went. */
export async function mailPlayers(
  outgoing: Outgoing,
  account: Account<'mail'>,
  { resend, progress }: Options,
): Promise<string> {
  const { log, due, had, cutOff } = mailStanding(outgoing, account.players);
  const [recipients, skipped] = resend ? [[...due, ...cutOff], []] : [due, cutOff];
  const email = await issueEmail(outgoing.issue, outgoing.edition, outgoing.root);
  const outcome = await send(email, {
    server: savedServer(account),
    recipients,
    from: account.from,
    log,
    advice,
    progress: (done) => progress(`Mailing ${done + 1} of ${recipients.length}`),
  });
  const said = [
    recipients.length > 0 && `Mailed ${tally({ player: outcome.sent }) || 'nobody'}.`,
    had.length > 0 && `${tally({ player: had.length })} already had it.`,
  ]
    .filter(Boolean)
    .join(' ');
  const failures = [
    ...outcome.failures,
    ...skipped.map(({ address }) => `The message to ${address} was cut off. ${advice.cutOff}`),
  ];
  if (failures.length === 0) return said;
  const remedy = outcome.cutOff + skipped.length > 0 ? 'resend' : 'mail';
  throw new RemediableRefusal(remedy, [said, ...failures].join('\n').trim());
}
