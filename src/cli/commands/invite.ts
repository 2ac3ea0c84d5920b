import type { Command } from 'commander';
import type { KeyChanges } from '../../publishing/key-file.ts';

export function register(program: Command): void {
  program
    .command('invite')
    .description("print a reader's own link and its QR code")
    .argument('<name>', "one of the campaign's readers")
    .option('--renew', 'make a new link, and shut the old one out of whatever is published from now on')
    .option('--restore', 'let the link work again that they had before they were taken out of "readers"')
    .option(
      '--email <address>',
      'keep the address that gets this reader’s own edition by e-mail ("" for none)',
    )
    .action(async (name: string, { root, ...changes }: { root: string } & KeyChanges) => {
      const { invite } = await import('../../publishing/invite.ts');
      const { describeInvitation } = await import('../invitation.ts');
      console.log(describeInvitation(invite(root, name, changes), changes));
    });
}
