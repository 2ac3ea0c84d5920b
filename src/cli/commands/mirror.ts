import { resolve } from 'node:path';
import type { Command } from 'commander';

export function register(program: Command): void {
  program
    .command('mirror')
    .description('copy a published site into a folder, or bring the copy up to date')
    .argument('<url>', "the address of the site's front page")
    .argument('<dir>', 'a new or empty folder, or an earlier copy')
    .action(async (url: string, dir: string) => {
      const { mirror } = await import('../../publishing/mirror/index.ts');
      const { title, fetched, unchanged, dropped } = await mirror(url, resolve(dir));
      const counts = `${fetched} fetched, ${unchanged} unchanged, ${dropped} dropped`;
      console.log(`${dir} is a verified copy of ${JSON.stringify(title)}. Files: ${counts}.`);
    });
}
