import { basename, resolve } from 'node:path';
import { Refusal } from '../../base/problems.ts';
import { loadEdition } from '../../edition/index.ts';
import { issueEmail } from '../../formats/email/index.ts';
import { readMailboxes } from './addresses.ts';
import { withMailLog } from './log.ts';
import { writeEml } from './message.ts';
import { cutOffAdvice, send } from './send.ts';
import { readServer } from './server.ts';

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
  const from = options.from === undefined ? undefined : readMailboxes([options.from], '--from')[0];
  const server = to && readServer(process.env.SMTP_URL);

  const edition = await loadEdition(root);
  const wanted = id
    .normalize()
    .toLowerCase()
    .replace(/^issues\//, '');
  const issue = edition.issues.find((each) => each.id === wanted);
  if (!issue) {
    const latest = edition.latest ? ` The latest is "${edition.latest.id}".` : '';
    throw new Refusal(
      `No published issue has the id "${id}".${latest}\nA draft, a secret issue or one dated in the future can't be mailed.`,
    );
  }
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

  const formerIds = edition.redirects.filter(({ to }) => to === issue).map(({ from }) => basename(from));
  await withMailLog(root, issue.id, formerIds, async (log) => {
    const {
      due = [],
      sent: had = [],
      sending: cutOff = [],
    } = Object.groupBy(recipients, (recipient) => {
      const delivery = options.again ? undefined : log.deliveryTo(recipient);
      return delivery === 'sent' || delivery === 'sending' ? delivery : 'due';
    });
    if (had.length > 0)
      say(`Skipped ${had.length} who already had this issue. To send it again, add --again.`);
    for (const { address } of cutOff) say(`Skipped ${address}, whose message was cut off. ${cutOffAdvice}`);
    if (due.length === 0) return;
    const { sent, failures } = await send(email, { server, recipients: due, from, log });
    say(`Sent to ${sent} of ${due.length}.`);
    if (failures.length > 0) throw new Refusal(failures.join('\n'));
  });
}
