import { existsSync, readFileSync, statSync } from 'node:fs';
import type { SendMailOptions } from 'nodemailer';
import MailComposer from 'nodemailer/lib/mail-composer';
import { writeWithFolder } from '../../base/folders.ts';
import { Refusal } from '../../base/problems.ts';
import type { IssueEmail } from '../../formats/email/index.ts';
import { sha256 } from '../../build/catalogue.ts';
import type { Mailbox } from './addresses.ts';

/** With no `from` it has a stand-in, since a message without a sender is no message. */
export function message(email: IssueEmail, from?: Mailbox): SendMailOptions {
  const { newsletter, subject, text, html, attachments } = email;
  return {
    from: { name: from?.name || newsletter, address: from?.address ?? 'newsletter@localhost' },
    subject,
    text,
    html,
    attachments,
    xMailer: false,
    disableFileAccess: true,
    disableUrlAccess: true,
  };
}

/** A mail program writes its own headers when it saves a message, so this one marks a file as ours. */
const mark = 'X-Questcrier-Draft';

function isOurs(file: string): boolean {
  if (!statSync(file).isFile()) return false;
  const [header] = readFileSync(file, 'latin1').split('\r\n\r\n', 1);
  return `\n${header}`.includes(`\n${mark}: `);
}

/**
 * Writes an unsent message, the same bytes for the same issue, except that an undated one bears today's date. It
 * replaces only a file that it wrote.
 */
export async function writeEml(file: string, email: IssueEmail, from?: Mailbox): Promise<void> {
  if (existsSync(file) && !isOurs(file)) {
    throw new Refusal(`${file} already exists, and email did not write it. Name another file with --out.`);
  }
  const composer = new MailComposer({
    ...message(email, from),
    date: email.date ?? new Date(new Date().setUTCHours(0, 0, 0, 0)),
    messageId: `${sha256(email.text + email.html).slice(0, 32)}@questcrier.invalid`,
    headers: { 'X-Unsent': '1', [mark]: '1' },
    baseBoundary: 'questcrier',
    newline: 'windows',
  });
  writeWithFolder(file, await composer.compile().build());
}
