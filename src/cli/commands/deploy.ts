import type { Command } from 'commander';

export function register(program: Command): void {
  program
    .command('deploy')
    .description('build, and push the site alone to a branch of a git host')
    .argument('<remote>', "the repository's address, or the name of one of the campaign's remotes")
    .option('--branch <name>', 'the branch that the host serves', 'gh-pages')
    .action(async (remote: string, { root, branch }: { root: string; branch: string }) => {
      const { deploy } = await import('../../delivery/deploy/index.ts');
      const { target, changed } = await deploy({ root, remote, branch });
      console.log(changed ? `Pushed the site to ${target}.` : `${target} already holds this site.`);
    });
}
