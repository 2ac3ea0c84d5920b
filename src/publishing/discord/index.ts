import { announcement } from '../../formats/announcement.ts';
import { readAccounts, updateAccounts } from '../accounts.ts';
import { withSendLock } from '../lock.ts';
import { everyonesCopy, publishedIssue } from '../published-issue.ts';
import { RemediableRefusal } from '../remedy.ts';
import { type Delivery, openSentLog, type Outgoing } from '../sent-log.ts';
import { discordMessage } from './message.ts';
import { callWebhook, readWebhook, refusalFor, type Reply } from './webhook.ts';

const logName = 'announced.log';
/** The log doesn't tell webhooks apart, since a new one usually leads to the same channel. */
const recipient = 'discord';
const forumNeedsThread = 220001;
/** With no answer, or an error from a gateway or from within, the post may have been made all the same. */
const inDoubt = [0, 500, 502, 504];

/** Checks the webhook, posting nothing, and saves it. */
export async function connectDiscord(root: string, address: string): Promise<void> {
  const webhook = readWebhook(address);
  const reply = await callWebhook(webhook);
  if (reply.status !== 200) throw refusalFor(reply, webhook);
  updateAccounts(root, { discord: { webhook: address.trim(), name: reply.name ?? 'Webhook' } });
}

export function announced(outgoing: Outgoing): Delivery | undefined {
  return openSentLog(logName, outgoing).deliveryTo(recipient);
}

interface Options {
  /** Whether to post even if the issue was posted. */
  again?: boolean;
  /** Whether to post if an earlier post was cut off. */
  resend?: boolean;
  /** The GM's own words, to go above the post. */
  message?: string;
}

/** Posts an issue unless that was done before, and says which. */
export async function postIssue(
  outgoing: Outgoing,
  address: string,
  { again, resend, message }: Options,
): Promise<string> {
  const webhook = readWebhook(address);
  const log = openSentLog(logName, outgoing);
  const before = again ? undefined : log.deliveryTo(recipient);
  const doubt = new RemediableRefusal(
    'resend',
    'Discord never said whether it took the post.\nLook in the channel before you send it again.',
  );
  if (before === 'sent') return 'It was already posted on Discord.';
  if (before === 'sending' && !resend) throw doubt;

  const post = announcement(outgoing.issue, outgoing.edition);
  const attempt = (inForum: boolean): Promise<Reply> =>
    callWebhook(webhook, discordMessage(post, { inForum, message })).catch((error: unknown) => {
      log.note(recipient, 'failed');
      throw error;
    });
  log.prepare();
  log.note(recipient, 'sending');
  let reply = await attempt(false);
  if (reply.code === forumNeedsThread) reply = await attempt(true);
  if (inDoubt.includes(reply.status)) throw doubt;
  const isPosted = reply.status < 300;
  log.note(recipient, isPosted ? 'sent' : 'failed');
  if (!isPosted) throw refusalFor(reply, webhook);
  return post.link
    ? 'Posted on Discord.'
    : 'Posted on Discord, with no link or picture, as the site has no address yet.';
}

export async function announceIssue(root: string, id: string, options: Options): Promise<string> {
  const outgoing = everyonesCopy(await publishedIssue(root, id));
  const address = process.env.DISCORD_WEBHOOK_URL || readAccounts(root).discord?.webhook;
  if (!address) throw new RemediableRefusal('discord', 'Discord is not set up for this campaign.');
  return withSendLock(root, () => postIssue(outgoing, address, options));
}
