import type { Command } from 'commander';

export function register(program: Command): void {
  program
    .command('announce')
    .description('post a published issue on Discord')
    .argument('<id>', "the issue's id")
    .option('--message <text>', 'words of your own, to go above the post')
    .option('--again', 'post it even if it has been posted')
    .option('--resend', 'post it if the last try was cut off, and may have arrived')
    .action(
      async (
        id: string,
        { root, ...options }: { root: string; again?: boolean; resend?: boolean; message?: string },
      ) => {
        const { announceIssue } = await import('../../publishing/discord/index.ts');
        console.log(await announceIssue(root, id, options));
      },
    );
}
