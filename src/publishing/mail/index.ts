import { resolve } from 'node:path';
import { Refusal } from '../../base/problems.ts';
import { slug } from '../../base/slug.ts';
import { readerNamed } from '../../edition/index.ts';
import { issueEmail, type IssueEmail } from '../../formats/email/index.ts';
import { readAccounts } from '../accounts.ts';
import { withSendLock } from '../lock.ts';
import { everyonesCopy, publishedIssue } from '../published-issue.ts';
import { readMailboxes } from './addresses.ts';
import { writeEml } from './message.ts';
import { mailStanding } from './players.ts';
import { writeLetters } from './recipients.ts';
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
  /** Whose edition to write, if not everyone's. */
  reader?: string;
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

  const copies = await publishedIssue(root, id);
  if (!copies.any.edition.config.url)
    say('Left out links to the site: they need "url" in content/campaign.yaml.');
  const noteTooBig = (emails: IssueEmail[]): void => {
    const names = new Set(emails.flatMap(({ tooBig }) => tooBig));
    if (names.size > 0) say(`Left out what is too big to attach: ${[...names].join(', ')}.`);
  };

  if (out || !to) {
    const reader =
      options.reader === undefined ? undefined : readerNamed([...copies.readers.keys()], options.reader);
    const copy = reader ? copies.readers.get(reader) : everyonesCopy(copies);
    if (!copy) throw new Refusal(`That issue is not for ${reader}.`);
    const email = await issueEmail(copy.issue, copy.edition, root);
    if (!to) noteTooBig([email]);
    const file = out ?? `issue-${copy.issue.id}${reader ? `-${slug(reader)}` : ''}.eml`;
    await writeEml(resolve(file), email, from);
    const sender = from ? '' : ' choose yourself as the sender,';
    const last = reader ? `send it to ${reader} alone` : 'put the players in Bcc';
    say(`Wrote ${file}. Open it in your mail program,${sender} and ${last}.`);
    if (!reader && copy.edition.config.private) say('It is not sealed, so anyone who gets it can read it.');
  }
  if (!server || !recipients) return;

  await withSendLock(root, async () => {
    const { log, leftOut, ...standing } = mailStanding(copies, recipients);
    const { due, had, cutOff } = options.again
      ? { due: Object.values(standing).flat(), had: [], cutOff: [] }
      : standing;
    if (had.length > 0)
      say(`Skipped ${had.length} who already had this issue. To send it again, add --again.`);
    for (const { to } of cutOff) say(`Skipped ${to.address}, whose message was cut off. ${advice.cutOff}`);
    const letters = await writeLetters(due);
    noteTooBig(letters.map(({ email }) => email));
    const { sent, failures } = await send(letters, {
      server,
      from,
      log,
      advice: saved ? { ...advice, server: 'Run "npx questcrier connect mail" again.' } : advice,
    });
    if (due.length > 0) say(`Sent to ${sent} of ${due.length}.`);
    if (failures.length + leftOut.length > 0) throw new Refusal([...failures, ...leftOut].join('\n'));
  });
}
