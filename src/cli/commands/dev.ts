import { type Command, Option } from 'commander';
import { describeError } from '../../base/errors.ts';
import { portOption } from '../port.ts';

interface Options {
  root: string;
  players?: boolean;
  reader?: string;
  port?: number;
}

export function register(program: Command): void {
  program
    .command('dev')
    .description('show the site on this computer as you write, with drafts and secrets marked')
    .option('--players', 'show only what players will see')
    .addOption(new Option('--reader <name>', 'show only what that reader will see').conflicts('players'))
    .addOption(portOption())
    .action(async ({ root, players, reader: typed, port }: Options) => {
      const { readCampaign } = await import('../../campaign/read.ts');
      const { readerNamed } = await import('../../campaign/readers.ts');
      // A folder that holds no campaign is refused here, before anything watches it.
      const { config } = readCampaign(root);
      const reader = typed === undefined ? undefined : readerNamed(config.readers, typed);
      const { dev } = await import('../../build/serve/dev.ts');
      const { everyView } = await import('../../build/serve/every-view.ts');
      const { liveViews } = await import('../../build/serve/view.ts');

      let lastReport = '';
      const report = (error?: Error): void => {
        const now = error ? describeError(error) : '';
        if (now !== lastReport) console.error(`\n${now || 'That has put it right.'}`);
        lastReport = now;
      };
      const only = reader ? { reader } : players ? 'players' : undefined;
      const view = only
        ? `${reader ? `${reader}'s` : "The players'"} view`
        : "The GM's view, with drafts and secrets,";
      await dev({
        ...(only ? { root, views: liveViews(root, () => only, report) } : everyView(root, report)),
        port,
        ready: (url) => console.log(`${view} is at ${url}\nIt follows your saves. Press Ctrl+C to stop.`),
      });
    });
}
