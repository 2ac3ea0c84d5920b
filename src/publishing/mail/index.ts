import { resolve } from 'node:path';
import { Refusal } from '../../base/problems.ts';
import { issueEmail } from '../../formats/email/index.ts';
import { readAccounts } from '../accounts.ts';
import { withSendLock } from '../lock.ts';
import { publishedIssue } from '../published-issue.ts';
import { readMailboxes } from './addresses.ts';
import { writeEml } from './message.ts';
import { mailStanding } from './players.ts';
import { type Advice, send } from './send.ts';
import { readServer, savedServer } from './server.ts';

const advice: Advice = {
  later: 'Run the same command later: it skips those who have the issue.',
  cutOff: 'It may have arrived. If it did not, send it to that address alone with --again.',
  sender: 'Give your own address with --from.',
  server: 'Check SMTP_URL.',
};

export interface EmailOptions {
  root: string;
  out?: string;
  from?: string;
  /** With these the issue is sent, and written only if `out` is given too. */
  to?: string[];
  /** Whether to send also to those who have been sent the issue. */
  again?: boolean;
}

/** Writes or sends a published issue. `say` gets what went well, and whatever didn't is a `Refusal`. */
export async function emailIssue(
  id: string,
  options: EmailOptions,
  say: (line: string) => void,
): Promise<void> {
  const { root, out, to } = options;
  const recipients = to && readMailboxes(to, '--to');
  const saved = to && !process.env.SMTP_URL ? readAccounts(root).mail : undefined;
  const from = options.from === undefined ? saved?.from : readMailboxes([options.from], '--from')[0];
  const server = to && (saved ? savedServer(saved) : readServer(process.env.SMTP_URL));

  const outgoing = await publishedIssue(root, id);
  const { issue, edition } = outgoing;
  const email = await issueEmail(issue, edition, root);
  if (!edition.config.url) say('Left out links to the site: they need "url" in content/campaign.yaml.');
  if (email.tooBig.length > 0) say(`Left out what is too big to attach: ${email.tooBig.join(', ')}.`);

  if (out || !to) {
    const file = out ?? `issue-${issue.id}.eml`;
    await writeEml(resolve(file), email, from);
    const sender = from ? '' : ' choose yourself as the sender,';
    say(`Wrote ${file}. Open it in your mail program,${sender} and put the players in Bcc.`);
  }
  if (!server || !recipients) return;

  await withSendLock(root, async () => {
    const { log, ...standing } = mailStanding(outgoing, recipients);
    const { due, had, cutOff } = options.again ? { due: recipients, had: [], cutOff: [] } : standing;
    if (had.length > 0)
      say(`Skipped ${had.length} who already had this issue. To send it again, add --again.`);
    for (const { address } of cutOff) say(`Skipped ${address}, whose message was cut off. ${advice.cutOff}`);
    if (due.length === 0) return;
    const { sent, failures } = await send(email, {
      server,
      recipients: due,
      from,
      log,
      advice: saved ? { ...advice, server: 'Run "npx questcrier connect mail" again.' } : advice,
    });
    say(`Sent to ${sent} of ${due.length}.`);
    if (failures.length > 0) throw new Refusal(failures.join('\n'));
  });
}
