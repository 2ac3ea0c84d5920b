import { styleText } from 'node:util';
import { renderUnicodeCompact } from 'uqr';
import { keyFileName } from '../build/seal/keys.ts';
import type { Invitation } from '../publishing/invite.ts';

/** Its light squares are the characters, so it names its colours for a terminal that has dark text on white. */
function qrCode(link: string): string {
  const lines = renderUnicodeCompact(link, { border: 2 }).split('\n');
  return lines.map((line) => styleText(['whiteBright', 'bgBlack'], line)).join('\n');
}

export function describeInvitation(
  { name, link, email, isNew, fault }: Invitation,
  { renew }: { renew?: boolean },
): string {
  const when = renew ? 'It works, and the old link stops working,' : 'It works';
  const notes = [
    `Send it to ${name} alone: whoever has it can read what is for ${name}.`,
    isNew && `${when} once you have published the site again.`,
    isNew && `Keep ${keyFileName} with your backups, and never publish it.`,
    email && `${name}'s e-mail goes to ${email}.`,
  ];
  return [`${name}'s link:`, link, fault ?? qrCode(link), notes.filter(Boolean).join('\n')].join('\n\n');
}
