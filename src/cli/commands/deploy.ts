import type { Command } from 'commander';
import { withProgress } from '../progress.ts';

export function register(program: Command): void {
  program
    .command('deploy')
    .description('build, and push the site alone to a branch of a git host')
    .argument(
      '[remote]',
      "the repository's address, or one of the campaign's remotes (default: the last one)",
    )
    .option('--branch <name>', 'the branch that the host serves (default: gh-pages)')
    .option('--replace', "replace another campaign's site, if one is there")
    .action(
      async (remote: string | undefined, options: { root: string; branch?: string; replace?: boolean }) => {
        const { deploy } = await import('../../publishing/deploy/index.ts');
        const { summary } = await import('../../build/summary.ts');
        const { describeKeptBack } = await import('../../edition/kept-back.ts');
        const { edition, target, changed, seenAt } = await withProgress((progress) =>
          deploy({ ...options, remote, progress }),
        );
        if (changed) console.log(summary(edition, target, options.root));
        else console.log(`${target} already holds this site.\n${describeKeptBack(edition.withheld)}`);
        if (seenAt) console.log(`It is online at ${seenAt}`);
      },
    );
}
