import type { Command } from 'commander';
import { outFolder, type OutOptions } from '../out.ts';
import { withProgress } from '../progress.ts';

export function register(program: Command): void {
  program
    .command('build')
    .description("make the players' site")
    .option('--out <dir>', 'where to put it (default: dist, in the campaign folder)')
    .action(async (options: OutOptions) => {
      const { makeSite } = await import('../../publishing/make-site.ts');
      const { summary } = await import('../../build/summary.ts');
      const out = outFolder(options);
      const edition = await withProgress((progress) => makeSite({ root: options.root, out, progress }));
      console.log(summary(edition, out, options.root));
    });
}
