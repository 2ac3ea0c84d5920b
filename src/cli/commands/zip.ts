import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import type { OutOptions } from '../out.ts';
import { withProgress } from '../progress.ts';

export function register(program: Command): void {
  program
    .command('zip')
    .description("make the players' site as one file, to upload to any host")
    .option('--out <file>', 'the file to write (default: site.zip, in the campaign folder)')
    .action(async ({ root, out: given }: OutOptions) => {
      const { zipSite } = await import('../../publishing/zip.ts');
      const { summary } = await import('../../build/summary.ts');
      const out = resolve(given ?? join(root, 'site.zip'));
      console.log(summary(await withProgress((progress) => zipSite({ root, out, progress })), out, root));
    });
}
