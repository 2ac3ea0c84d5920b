import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { SendMailOptions } from 'nodemailer';
import MailComposer from 'nodemailer/lib/mail-composer';
import { Refusal } from '../../edition/index.ts';
import type { IssueEmail } from '../../formats/email/index.ts';
import type { Mailbox } from './addresses.ts';

export function message(email: IssueEmail, from?: Mailbox): SendMailOptions {
  const { newsletter, subject, text, html, pictures } = email;
  return {
    from: from && { name: from.name || newsletter, address: from.address },
    subject,
    text,
    html,
    attachments: pictures,
    xMailer: false,
    disableFileAccess: true,
    disableUrlAccess: true,
  };
}

/** A mail program writes its own headers when it saves a message, so this one marks a file as ours. */
const mark = 'X-Questcrier-Draft';

function headerOf(eml: string): string {
  return eml.slice(0, eml.indexOf('\r\n\r\n') + 2);
}

function isOurs(file: string): boolean {
  return statSync(file).isFile() && `\n${headerOf(readFileSync(file, 'latin1'))}`.includes(`\n${mark}: `);
}

/** Writes an unsent message, the same bytes for the same issue. It replaces only a file that it wrote. */
export async function writeEml(file: string, email: IssueEmail, from?: Mailbox): Promise<void> {
  if (existsSync(file) && !isOurs(file)) {
    throw new Refusal(`${file} already exists, and email did not write it. Name another file with --out.`);
  }
  const composer = new MailComposer({
    ...message(email, from),
    date: email.date,
    headers: { 'X-Unsent': '1', [mark]: '1' },
    baseBoundary: 'questcrier',
    newline: 'windows',
  });
  const eml = (await composer.compile().build()).toString();
  const header = headerOf(eml);
  // The program that sends it gives it an id, and a date if the issue has none.
  const ofTheMoment = email.date ? /^Message-ID:[^]*?\n(?![ \t])/m : /^(Message-ID|Date):[^]*?\n(?![ \t])/gm;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, header.replace(ofTheMoment, '') + eml.slice(header.length));
}
