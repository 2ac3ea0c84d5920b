import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../../base/problems.ts';
import { patience, tryAgainIn } from '../patience.ts';
import { RemediableRefusal } from '../remedy.ts';

export interface Reply {
  /** 0 if the connection broke once the request may have been on its way. */
  status: number;
  code?: number;
  message?: string;
  name?: string;
}

const longestWaitSeconds = 60;
const neverConnected = /^(ENOTFOUND|EAI_AGAIN|ECONNREFUSED|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT/;

/** Where to call a webhook, from its address as Discord gives it. No message quotes that, as it holds a token. */
export function readWebhook(given: string): URL {
  const url = URL.parse(given.trim().replace(/^["'<]|["'>]$/g, ''));
  const path = /^\/api(?:\/v\d+)?(\/webhooks\/\d+\/[\w-]+)\/?$/.exec(url?.pathname ?? '')?.[1];
  const isDiscord = /^((ptb|canary|www)\.)?discord(app)?\.com$/.test(url?.hostname ?? '');
  const isLocal = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url?.hostname ?? '');
  if (!url || !path || !(isDiscord || isLocal)) {
    throw new Refusal(
      'That is not a webhook’s address, which starts with https://discord.com/api/webhooks/.\nIn Discord, open the channel’s settings, then Integrations and Webhooks, and press Copy Webhook URL.',
    );
  }
  const base = isLocal
    ? `${url.origin}/api`
    : (process.env.QUESTCRIER_DISCORD_API ?? 'https://discord.com/api');
  const webhook = new URL(base + path);
  const thread = url.searchParams.get('thread_id');
  if (thread) webhook.searchParams.set('thread_id', thread);
  return webhook;
}

function unreachable(): Refusal {
  return new Refusal('Discord could not be reached.\nCheck your internet connection, and try again.');
}

/** Asks about the webhook, or posts `body`. It waits and tries again only when Discord says to slow down. */
export async function callWebhook(webhook: URL, body?: object): Promise<Reply> {
  const url = new URL(webhook);
  if (body) url.searchParams.set('wait', 'true');
  for (let tries = 1; ; tries++) {
    const response = await fetch(url, {
      method: body ? 'POST' : 'GET',
      body: JSON.stringify(body),
      headers: { 'Content-Type': 'application/json' },
      redirect: 'manual',
      signal: AbortSignal.timeout(patience()),
    }).catch(({ cause }: { cause?: { code?: string } }) => {
      if (neverConnected.test(cause?.code ?? '')) throw unreachable();
    });
    if (!response) return { status: 0 };
    const reply = await response.json().catch(() => ({}));
    if (response.status !== 429) return { ...reply, status: response.status };
    const seconds = Number(reply.retry_after ?? response.headers.get('retry-after') ?? 1);
    if (tries === 5 || !(seconds <= longestWaitSeconds)) {
      throw new Refusal(`Discord has had too many posts for now.\n${tryAgainIn(seconds)}`);
    }
    await sleep(seconds * 1000);
  }
}

export function refusalFor({ status, code, message }: Reply, webhook: URL): Refusal {
  if (status === 0) return unreachable();
  if (status >= 500)
    return new Refusal(`Discord is having trouble (error ${status}).\nTry again in a few minutes.`);
  const fix = 'Make a new webhook in the channel’s settings, and give its address in the Discord set-up.';
  if (status === 401 || status === 404)
    return new RemediableRefusal(
      'discord',
      `Discord does not know this webhook. It may have been deleted, or copied only in part.\n${fix}`,
    );
  const said = (message ?? `error ${status}`).replaceAll(webhook.pathname.split('/').at(-1)!, '…');
  const needsTag = code === 40067;
  return new RemediableRefusal(
    'discord',
    `Discord refused the post: ${said}\n${needsTag ? 'In the forum’s settings, stop requiring a tag.' : 'Look at the channel’s settings and the server’s AutoMod rules, or set up another channel.'}`,
  );
}
