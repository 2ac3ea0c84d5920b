import type { Command } from 'commander';
import { describeError } from '../../base/errors.ts';
import { portOption } from '../port.ts';

export function register(program: Command): void {
  program
    .command('dev')
    .description('show the site on this computer as you write, with drafts and secrets marked')
    .option('--players', 'show only what players will see')
    .addOption(portOption())
    .action(async ({ root, players, port }: { root: string; players?: boolean; port?: number }) => {
      const { readCampaign } = await import('../../campaign/read.ts');
      // A folder that holds no campaign is refused here, before anything watches it.
      readCampaign(root);
      const { dev } = await import('../../build/serve/dev.ts');
      const { oneView } = await import('../../build/serve/view.ts');
      const view = players ? "The players' view" : "The GM's view, with drafts and secrets,";
      let lastReport = '';
      await dev({
        root,
        port,
        ready: (url) => console.log(`${view} is at ${url}\nIt follows your saves. Press Ctrl+C to stop.`),
        views: oneView(root, players ? 'players' : 'gm', (error) => {
          const report = error ? describeError(error) : '';
          if (report !== lastReport) console.error(`\n${report || 'That has put it right.'}`);
          lastReport = report;
        }),
      });
    });
}
