import { Refusal } from '../base/problems.ts';
import { tally } from '../base/tally.ts';
import { readCampaign } from '../campaign/read.ts';
import { describeSetUp, forgetAccount, type Service } from '../publishing/accounts.ts';
import { connectDiscord } from '../publishing/discord/index.ts';
import { connectGitHub } from '../publishing/github/connect.ts';
import { suggestedName, tokenPage } from '../publishing/github/guide.ts';
import { connectMail } from '../publishing/mail/connect.ts';
import { providerOf } from '../publishing/mail/providers.ts';
import { askSecret } from './ask.ts';

export interface ConnectOptions {
  root: string;
  from?: string;
  to?: string[];
  server?: string;
  user?: string;
  replace?: boolean;
  forget?: boolean;
}

/** Sets up or forgets a service, and describes the set-up. What isn't given stays as it was saved. */
export async function connect(
  service: Service | undefined,
  name: string | undefined,
  options: ConnectOptions,
): Promise<string> {
  const { root, replace } = options;
  const { title } = readCampaign(root).config;
  const saved = describeSetUp(root);
  if (service && options.forget) forgetAccount(root, service);
  else if (service === 'github') {
    console.error(
      `Open ${tokenPage}\nSee that "repo" is ticked, choose how long it lasts, and press Generate token.`,
    );
    const token = await askSecret('Paste the token');
    await connectGitHub(root, {
      token,
      replace,
      name: name ?? saved.github?.repository ?? suggestedName(title),
    });
  } else if (service === 'discord') {
    console.error(
      "In the channel's settings, open Integrations and Webhooks, make one, and press Copy Webhook URL.",
    );
    await connectDiscord(root, await askSecret('Paste the address'));
  } else if (service === 'mail') {
    const from = options.from ?? saved.mail?.from;
    const players = (options.to ?? saved.mail?.players)?.join('\n');
    if (!from || !players)
      throw new Refusal("Give your own address with --from, and the players' with --to.");
    const provider = providerOf(from);
    if (provider)
      console.error(`${provider.name} needs an app password. Open ${provider.link}\n${provider.steps}`);
    const kept = from === saved.mail?.from ? saved.mail : undefined;
    const [host, port] = options.server?.split(/:(?=\d+$)/) ?? [kept?.host, kept?.port.toString()];
    const password = await askSecret(kept ? 'Type the password, or nothing to keep it' : 'Type the password');
    await connectMail(root, { from, players, host, port, password, user: options.user ?? kept?.user });
  }
  const { host, mail, discord } = describeSetUp(root);
  const { url } = readCampaign(root).config;
  return [
    `Site:     ${host ? [host, url].filter(Boolean).join(', at ') : 'not set up'}`,
    `Mail:     ${mail ? `from ${mail.from} to ${tally({ player: mail.players.length })}` : 'not set up'}`,
    `Discord:  ${discord ? `as ${discord.name}` : 'not set up'}`,
  ].join('\n');
}
