import type { Command } from 'commander';
import { portOption } from '../port.ts';

interface Options {
  root: string;
  port?: number;
  open?: boolean;
  shortcuts?: boolean;
}

export function register(program: Command): void {
  program
    .command('desk')
    .description('write, check and send issues in your browser')
    .option('--open', 'open it in your browser, even when this is not run in a terminal')
    .option('--shortcuts', 'only write the files that open it with a double-click')
    .addOption(portOption())
    .action(async ({ root, port, open, shortcuts }: Options) => {
      if (shortcuts) {
        (await import('../../authoring/shortcuts.ts')).writeShortcuts(root);
        return console.log(`To open your desk, double-click "Open desk" in ${root}`);
      }
      const { startDesk } = await import('../../desk/start.ts');
      const { url, wasRunning } = await startDesk(root, port);
      console.log(`Your desk is ${wasRunning ? 'already open ' : ''}at ${url}`);
      console.log('That address holds your key, so keep it to yourself.');
      if (!wasRunning) console.log('Leave this window open while you write. Press Ctrl+C to stop.');
      if (open || process.stdout.isTTY) {
        const { default: show } = await import('open');
        await show(url).catch(() => console.log('Open that address in your browser.'));
      }
    });
}
