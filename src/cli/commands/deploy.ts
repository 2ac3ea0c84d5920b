import type { Command } from 'commander';
import { withProgress } from '../progress.ts';

export function register(program: Command): void {
  program
    .command('deploy')
    .description('build, and push the site alone to a branch of a git host')
    .argument('<remote>', "the repository's address, or the name of one of the campaign's remotes")
    .option('--branch <name>', 'the branch that the host serves', 'gh-pages')
    .action(async (remote: string, { root, branch }: { root: string; branch: string }) => {
      const { deploy } = await import('../../publishing/deploy/index.ts');
      const { summary } = await import('../../build/summary.ts');
      const { edition, target, changed } = await withProgress((progress) =>
        deploy({ root, remote, branch, progress }),
      );
      console.log(changed ? summary(edition, target) : `${target} already holds this site.`);
    });
}
