import { join, resolve } from 'node:path';
import type { Command } from 'commander';

export function register(program: Command): void {
  program
    .command('build')
    .description("make the players' site")
    .option('--out <dir>', 'where to put it (default: dist, in the campaign folder)')
    .action(async ({ root, out }: { root: string; out?: string }) => {
      const { build } = await import('../../delivery/build.ts');
      await build({ root, out: resolve(out ?? join(root, 'dist')) });
    });
}
