import { type Command, Option } from 'commander';
import type { EmailOptions } from '../../publishing/mail/index.ts';

export function register(program: Command): void {
  program
    .command('email')
    .description('write a published issue as an e-mail, or send it')
    .argument('<id>', "the issue's id")
    .option('--out <file>', 'the file to write (default: issue-<id>.eml)')
    .addOption(new Option('--reader <name>', "write that reader's own edition of it").conflicts('send'))
    .option('--send', 'send it through the mail server in SMTP_URL')
    .option('--to <addresses...>', 'who gets it; none of them sees the others')
    .option('--from <address>', 'the sender (default: the user in SMTP_URL)')
    .option('--again', 'also send to those who have been sent this issue')
    .action(async (id: string, options: EmailOptions & { send?: boolean }, command: Command) => {
      if (Boolean(options.send) !== Boolean(options.to)) command.error('error: --send and --to go together');
      const { emailIssue } = await import('../../publishing/mail/index.ts');
      await emailIssue(id, options, console.log);
    });
}
