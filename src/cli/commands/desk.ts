import type { Command } from 'commander';
import { portOption } from '../port.ts';

export function register(program: Command): void {
  program
    .command('desk')
    .description('write, check and send issues in your browser')
    .addOption(portOption())
    .action(async ({ root, port }: { root: string; port?: number }) => {
      const { startDesk } = await import('../../desk/start.ts');
      const { url, wasRunning } = await startDesk(root, port);
      console.log(`Your desk is ${wasRunning ? 'already open ' : ''}at ${url}`);
      console.log('That address holds your key, so keep it to yourself.');
      if (!wasRunning) console.log('Leave this window open while you write. Press Ctrl+C to stop.');
      if (process.stdout.isTTY) {
        const { default: open } = await import('open');
        await open(url).catch(() => console.log('Open that address in your browser.'));
      }
    });
}
