import type { Command } from 'commander';
import { agrees } from '../ask.ts';

interface Options {
  root: string;
  all?: boolean;
  dryRun?: boolean;
  yes?: boolean;
}

export function register(program: Command): void {
  program
    .command('publish')
    .description('release drafts; an issue takes its rules and lore with it')
    .argument('[id...]', 'such as 15, or rules/vision')
    .option('--all', 'release every draft')
    .option('--dry-run', 'only show what would go out')
    .option('-y, --yes', "don't ask first, even in a terminal")
    .action(async (ids: string[], { root, all, dryRun, yes }: Options, command: Command) => {
      if (ids.length > 0 === Boolean(all)) command.error('error: give either the ids to publish, or --all');
      const { readCampaign } = await import('../../campaign/read.ts');
      const { planRelease } = await import('../../authoring/publish.ts');
      const { describeRelease } = await import('../../authoring/describe-release.ts');
      const { describeKeptBack } = await import('../../edition/kept-back.ts');
      const { saveEdits } = await import('../../authoring/save-edits.ts');

      const release = await planRelease(readCampaign(root), all ? 'all' : ids);
      console.log(describeRelease(release));
      console.log(describeKeptBack(release.keptBack));
      if (release.edits.length === 0) return;
      if (dryRun || !(yes || (await agrees()))) return console.log('Nothing was changed.');
      saveEdits(root, release.edits);
      console.log('Done. The site changes with the next "npx questcrier build" or "npx questcrier deploy".');
    });
}
