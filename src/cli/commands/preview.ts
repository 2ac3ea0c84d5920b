import type { Command } from 'commander';
import { outFolder, type OutOptions } from '../out.ts';
import { portOption } from '../port.ts';

export function register(program: Command): void {
  program
    .command('preview')
    .description('serve the built site on this computer, as players will get it')
    .option('--out <dir>', 'where it was built (default: dist, in the campaign folder)')
    .addOption(portOption())
    .action(async (options: OutOptions & { port?: number }) => {
      const { preview } = await import('../../build/serve/preview.ts');
      const { linksAt } = await import('../../build/seal/describe.ts');
      const url = await preview(outFolder(options), options.port);
      console.log(
        [`The built site is at ${url}`, ...linksAt(url, options.root), 'Press Ctrl+C to stop.'].join('\n'),
      );
    });
}
