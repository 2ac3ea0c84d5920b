import { Readable } from 'node:stream';
import { createTransport } from 'nodemailer';
import pRetry from 'p-retry';
import type { SentLog } from '../sent-log.ts';
import { isEmailAddress, type Mailbox } from './addresses.ts';
import { message } from './message.ts';
import type { Letter } from './recipients.ts';
import { type SmtpServer, withoutPassword } from './server.ts';

interface Mailing {
  server: SmtpServer;
  from?: Mailbox;
  log: SentLog;
  advice: Advice;
  progress?(done: number): void;
}

/** What to do about each kind of failure, which depends on where the server and the sender were given. */
export interface Advice {
  later: string;
  cutOff: string;
  sender: string;
  server: string;
}

interface Outcome {
  sent: number;
  /** A line for each recipient who was refused, and one for a failure that stopped the rest. */
  failures: string[];
  /** How many messages were cut off, and may have arrived. */
  cutOff: number;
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
export async function send(letters: Letter[], mailing: Mailing): Promise<Outcome> {
  const { server, from, log, progress } = mailing;
  log.prepare();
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

  async function attempt({ to, email }: Letter): Promise<void> {
    let [started, over] = [false, false];
    onReading = () => {
      started = !over;
      if (started) log.note(to.address, 'sending');
    };
    try {
      await transport.sendMail({ ...message(email, from ?? usualSender(server)), to });
    } catch (error) {
      const answered = (error as SmtpError).responseCode !== undefined;
      if (started && answered) log.note(to.address, 'failed');
      throw Object.assign(error as SmtpError, { mayHaveArrived: started && !answered });
    } finally {
      over = true;
    }
    log.note(to.address, 'sent');
  }

  const outcome: Outcome = { sent: 0, failures: [], cutOff: 0 };
  for (const [index, letter] of letters.entries()) {
    progress?.(index);
    try {
      await pRetry(() => attempt(letter), { retries: 4, shouldRetry: ({ error }) => isTemporary(error) });
      outcome.sent += 1;
    } catch (error) {
      const { line, stops } = explain(error as SmtpError, letter.to, mailing, index === 0);
      if ((error as SmtpError).mayHaveArrived) outcome.cutOff += 1;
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
  { server, advice }: Mailing,
  isFirst: boolean,
): { line: string; stops: boolean } {
  const { command, response } = error;
  const reason = withoutPassword(response ?? error.message, server).replace(/\s+/g, ' ');
  const { later } = advice;
  if (error.mayHaveArrived)
    return { line: `The message to ${address} was cut off (${reason}). ${advice.cutOff}`, stops: false };
  if (response && (command === 'RCPT TO' || command === 'DATA')) {
    const line = isTemporary(error)
      ? `${address} was put off: ${reason}. ${later}`
      : `${address} was refused: ${reason}`;
    return { line, stops: false };
  }
  const unsent = isFirst ? '' : ` It did not go to ${address} or anyone listed later.`;
  const fix = command === 'MAIL FROM' ? advice.sender : advice.server;
  return {
    line: `Could not send through ${server.host} (${reason}).${unsent} ${isTemporary(error) ? later : fix}`,
    stops: true,
  };
}
