import { Readable } from 'node:stream';
import { createTransport } from 'nodemailer';
import pRetry from 'p-retry';
import type { IssueEmail } from '../../formats/email/index.ts';
import { isEmailAddress, type Mailbox } from './addresses.ts';
import type { MailLog } from './log.ts';
import { message } from './message.ts';
import { type SmtpServer, withoutPassword } from './server.ts';

interface Mailing {
  server: SmtpServer;
  recipients: Mailbox[];
  from?: Mailbox;
  log: MailLog;
}

interface Outcome {
  sent: number;
  /** A line for each recipient who was refused, and one for a failure that stopped the rest. */
  failures: string[];
}

interface SmtpError extends Error {
  command?: string;
  response?: string;
  responseCode?: number;
  /** The connection broke once the message was on its way. */
  mayHaveArrived?: boolean;
}

function usualSender({ auth }: SmtpServer): Mailbox | undefined {
  return auth && isEmailAddress(auth.user) ? { name: '', address: auth.user } : undefined;
}

/** An answer from 400 to 499 means that the server did not take the message, and may later. */
function isTemporary({ responseCode = 0 }: SmtpError): boolean {
  return responseCode >= 400 && responseCode < 500;
}

/** Sends each recipient a message of their own, so that none sees another and one refusal stops no one else. */
export async function send(email: IssueEmail, { server, recipients, from, log }: Mailing): Promise<Outcome> {
  const transport = createTransport({
    ...server,
    pool: true,
    maxConnections: 1,
    // A message that was cut off may have arrived, and must not arrive twice.
    maxRequeues: 0,
    connectionTimeout: 20_000,
    socketTimeout: 120_000,
  });
  /** Called when the server has taken the envelope and starts to read the message. */
  let onReading: () => void;
  transport.use('stream', (mail, done) => {
    const tell = onReading;
    mail.message.processFunc((source) => Readable.from(tellingFirst(tell, source), { objectMode: false }));
    done();
  });

  async function attempt(to: Mailbox): Promise<void> {
    let [started, over] = [false, false];
    onReading = () => {
      started = !over;
      if (started) log.note(to, 'sending');
    };
    try {
      await transport.sendMail({ ...message(email, from ?? usualSender(server)), to });
    } catch (error) {
      const answered = (error as SmtpError).responseCode !== undefined;
      if (started && answered) log.note(to, 'failed');
      throw Object.assign(error as SmtpError, { mayHaveArrived: started && !answered });
    } finally {
      over = true;
    }
    log.note(to, 'sent');
  }

  const outcome: Outcome = { sent: 0, failures: [] };
  for (const [index, to] of recipients.entries()) {
    try {
      await pRetry(() => attempt(to), { retries: 4, shouldRetry: ({ error }) => isTemporary(error) });
      outcome.sent += 1;
    } catch (error) {
      const { line, stops } = explain(error as SmtpError, to, server, index === 0);
      outcome.failures.push(line);
      if (stops) break;
    }
  }
  transport.close();
  return outcome;
}

async function* tellingFirst(tell: () => void, source: Readable): AsyncGenerator<Buffer> {
  tell();
  yield* source;
}

/** What to tell the GM, and whether the fault would also meet everyone listed later. */
function explain(
  error: SmtpError,
  { address }: Mailbox,
  server: SmtpServer,
  isFirst: boolean,
): { line: string; stops: boolean } {
  const { command, response } = error;
  const reason = withoutPassword(response ?? error.message, server).replace(/\s+/g, ' ');
  const later = 'Run the same command later: it skips those who have the issue.';
  if (error.mayHaveArrived)
    return { line: `The message to ${address} was cut off (${reason}). ${cutOffAdvice}`, stops: false };
  if (response && (command === 'RCPT TO' || command === 'DATA')) {
    const line = isTemporary(error)
      ? `${address} was put off: ${reason}. ${later}`
      : `${address} was refused: ${reason}`;
    return { line, stops: false };
  }
  const unsent = isFirst ? '' : ` It did not go to ${address} or anyone listed later.`;
  const fix = command === 'MAIL FROM' ? 'Give your own address with --from.' : 'Check SMTP_URL.';
  return {
    line: `Could not send through ${server.host} (${reason}).${unsent} ${isTemporary(error) ? later : fix}`,
    stops: true,
  };
}

export const cutOffAdvice = 'It may have arrived. If it did not, send it to that address alone with --again.';
