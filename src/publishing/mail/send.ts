import { createTransport } from 'nodemailer';
import type { IssueEmail } from '../../formats/email/index.ts';
import { isEmailAddress, type Mailbox } from './addresses.ts';
import { message } from './message.ts';
import { type SmtpServer, withoutPassword } from './server.ts';

interface Sending {
  sent: number;
  /** A line for each recipient who was refused, and one for a failure that stopped the rest. */
  failures: string[];
}

function usualSender({ auth }: SmtpServer): Mailbox | undefined {
  return auth && isEmailAddress(auth.user) ? { name: '', address: auth.user } : undefined;
}

/** Sends each recipient a message of their own, so that none sees another and one refusal stops no one else. */
export async function send(
  email: IssueEmail,
  server: SmtpServer,
  recipients: Mailbox[],
  from = usualSender(server),
): Promise<Sending> {
  const transport = createTransport({
    ...server,
    pool: true,
    maxConnections: 1,
    // A message that was cut off may have arrived, and must not arrive twice.
    maxRequeues: 0,
    connectionTimeout: 20_000,
    socketTimeout: 120_000,
  });
  const sending: Sending = { sent: 0, failures: [] };
  for (const [index, to] of recipients.entries()) {
    try {
      await transport.sendMail({ ...message(email, from), to });
      sending.sent += 1;
    } catch (error) {
      const { command, response, message: cause } = error as Error & { command?: string; response?: string };
      const reason = withoutPassword(response ?? cause, server).replace(/\s+/g, ' ');
      if (response && (command === 'RCPT TO' || command === 'DATA')) {
        sending.failures.push(`${to.address} was refused: ${reason}`);
        continue;
      }
      const unsent = index > 0 ? ` It did not go to ${to.address} or anyone listed later.` : '';
      const fix = command === 'MAIL FROM' ? 'Give your own address with --from.' : 'Check SMTP_URL.';
      sending.failures.push(`Could not send through ${server.host} (${reason}).${unsent} ${fix}`);
      break;
    }
  }
  transport.close();
  return sending;
}
