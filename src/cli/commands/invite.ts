import type { Command } from 'commander';

export function register(program: Command): void {
  program
    .command('invite')
    .description("print a reader's own link and its QR code")
    .argument('<name>', "one of the campaign's readers")
    .option('--renew', 'make a new link, and shut the old one out of whatever is published from now on')
    .option(
      '--email <address>',
      'keep the address that gets this reader’s own edition by e-mail ("" for none)',
    )
    .action(async (name: string, { root, ...changes }: { root: string; renew?: boolean; email?: string }) => {
      const { invite } = await import('../../publishing/invite.ts');
      const { describeInvitation } = await import('../invitation.ts');
      console.log(describeInvitation(invite(root, name, changes), changes));
    });
}
