import { unescape } from 'node:querystring';
import { Refusal } from '../../base/problems.ts';
import type { Account } from '../accounts.ts';

const example = 'smtps://you%40example.org:password@smtp.example.org';

export interface SmtpServer {
  host: string;
  port: number;
  secure: boolean;
  requireTLS: boolean;
  tls: { rejectUnauthorized: boolean };
  auth?: { user: string; pass: string };
}

/**
 * Reads `SMTP_URL`. nodemailer could, but it takes options from the query, such as a log of every address.
 * No message quotes the URL.
 */
export function readServer(given: string | undefined): SmtpServer {
  if (!given)
    throw new Refusal(
      `Run "npx questcrier connect mail" first, or set SMTP_URL to your mail server, such as ${example}`,
    );
  const url = URL.parse(given.trim());
  if (
    !url?.hostname ||
    !/^smtps?:$/.test(url.protocol) ||
    `${url.pathname}${url.search}${url.hash}`.includes('@')
  ) {
    throw new Refusal(
      `SMTP_URL must look like ${example}\nIn a password, write / as %2F, ? as %3F and # as %23.`,
    );
  }
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const secure = url.protocol === 'smtps:' || url.port === '465';
  const auth = url.username ? { user: unescape(url.username), pass: unescape(url.password) } : undefined;
  return smtpServer({ host, port: Number(url.port) || (secure ? 465 : 587), secure, auth });
}

export function savedServer({
  host,
  port,
  user,
  password,
}: Omit<Account<'mail'>, 'from' | 'players'>): SmtpServer {
  return smtpServer({
    host,
    port,
    secure: port === 465,
    auth: password ? { user, pass: password } : undefined,
  });
}

function smtpServer({ host, port, secure, auth }: Omit<SmtpServer, 'requireTLS' | 'tls'>): SmtpServer {
  // A bridge on this computer has no certificate that could be checked, and nothing on the way can listen.
  const isLocal = /^(localhost|127(\.\d+){3}|::1)$/.test(host);
  return {
    host,
    port,
    secure,
    auth,
    requireTLS: Boolean(auth) && !isLocal,
    tls: { rejectUnauthorized: !isLocal },
  };
}

/** Some servers repeat what they were sent. */
export function withoutPassword(text: string, { auth }: SmtpServer): string {
  if (!auth?.pass) return text;
  const encoded = [`\0${auth.user}\0${auth.pass}`, auth.pass].map((each) =>
    Buffer.from(each).toString('base64'),
  );
  return [...encoded, auth.pass].reduce((rest, secret) => rest.replaceAll(secret, '…'), text);
}
