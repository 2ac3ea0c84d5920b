import { createTransport } from 'nodemailer';
import { Refusal } from '../../base/problems.ts';
import { readKeys } from '../../build/seal/keys.ts';
import { readAccounts, updateAccounts } from '../accounts.ts';
import { readMailboxes } from './addresses.ts';
import { providerOf } from './providers.ts';
import { savedServer, type SmtpServer, withoutPassword } from './server.ts';

/** As typed. Server, port and user may be left out for a well-known provider. */
export interface MailSetUp {
  from: string;
  players: string;
  password?: string;
  host?: string;
  port?: string;
  user?: string;
}

/** Signs in to the server, sending nothing, and saves the set-up if that works. */
export async function connectMail(root: string, typed: MailSetUp): Promise<void> {
  if (!typed.from.trim()) throw new Refusal('Give your own e-mail address.');
  const hasPlayers = typed.players.trim() !== '';
  if (!hasPlayers && !readKeys(root)?.readers.some(({ email }) => email))
    throw new Refusal('Give at least one player’s e-mail address.');
  const from = readMailboxes([typed.from], 'The sender')[0]!;
  const lines = typed.players.replaceAll('\t', ' ').split(/[\r\n]+/);
  const players = hasPlayers ? readMailboxes(lines, 'The list of players') : [];
  const provider = providerOf(from.address);
  const host = typed.host?.trim() || provider?.host;
  if (!host || !/^([\w.-]+|[\da-f]*:[\da-f]*:[\da-f:]*)$/i.test(host)) {
    throw new Refusal(
      'Give the name of your outgoing mail server, such as smtp.example.org. Your mail provider’s help lists it under "SMTP".',
    );
  }
  const port = Number(typed.port?.trim() || (host === provider?.host ? provider.port : 587));
  if (!Number.isInteger(port) || port < 1 || port > 65535)
    throw new Refusal('The port is a number from 1 to 65535, and is usually 587 or 465.');
  const user = typed.user?.trim() || from.address;

  // A saved password goes only to the server that it was given for.
  const saved = readAccounts(root).mail;
  const isSame = saved?.host === host && saved.port === port && saved.user === user;
  const server = { host, port, user, password: typed.password || (isSame ? saved.password : '') };
  const smtp = savedServer(server);
  if (!smtp.auth && smtp.tls.rejectUnauthorized) throw new Refusal(`Give the password for ${host}.`);
  if (!isSame || typed.password) await signIn(smtp);
  updateAccounts(root, { mail: { ...server, from, players } });
}

async function signIn(server: SmtpServer): Promise<void> {
  try {
    await createTransport({ ...server, connectionTimeout: 20_000, socketTimeout: 30_000 }).verify();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const reason = withoutPassword(message, server).replace(/\s+/g, ' ');
    throw new Refusal(
      code === 'EAUTH'
        ? `${server.host} did not accept the password (${reason}).\nMost providers want an app password here, and not the one that you sign in with.`
        : `Could not reach ${server.host} on port ${server.port} (${reason}).\nCheck the server’s name, the port and your internet connection.`,
    );
  }
}
