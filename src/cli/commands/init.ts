import { resolve } from 'node:path';
import type { Command } from 'commander';

export function register(program: Command): void {
  program
    .command('init')
    .description('start a campaign')
    .argument('[dir]', 'its folder (default: the campaign folder)')
    .option('--sample', 'start from the DragonQuest campaign, in place of a small starter')
    .action(async (dir: string | undefined, { root, sample }: { root: string; sample?: boolean }) => {
      const { init, ignored } = await import('../../authoring/init.ts');
      const { newId, readRecord, updateRecord } = await import('../../publishing/deploy/record.ts');
      const folder = resolve(root, dir ?? '.');
      const kept = init(folder, { sample });
      if (!readRecord(folder).id) updateRecord(folder, { id: newId() });
      console.log(`Started a campaign in ${folder}`);
      for (const file of kept) {
        const advice = file === '.gitignore' ? ` It should list ${ignored.join(' ')}` : '';
        console.log(`Left your ${file} as it is.${advice}`);
      }
      const run = process.env['npm_command'] === 'exec' ? 'npx questcrier' : 'questcrier';
      console.log(`
To write in your browser, double-click "Open desk" in that folder.
Or give it its name in content/campaign.yaml, and run these there:
  ${run} desk        opens the desk, where you write and send
  ${run} dev         shows the site as you write
  ${run} new issue   starts the next issue
  ${run} build       makes the site for your players`);
    });
}
