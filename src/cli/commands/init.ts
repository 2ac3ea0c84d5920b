import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { isSample, samples, type Sample } from '../../authoring/samples.ts';

const names = Object.keys(samples).join(' or ');

/** In `init --sample north`, the last word is the folder. It also chooses the sample, if it names one. */
function choose(command: Command): { dir?: string; sample?: Sample } {
  const [dir] = command.args;
  const { sample } = command.opts<{ sample?: string }>();
  const typed = command.parent!.args;
  const isFolder =
    dir === undefined && typed.some((word, at) => word === sample && typed[at - 1] === '--sample');
  if (isFolder) return { dir: sample, sample: isSample(sample!) ? sample : 'dragonquest' };
  if (sample === undefined || isSample(sample)) return { dir, sample };
  return command.error(`error: there is no sample "${sample}". Choose ${names}.`);
}

export function register(program: Command): void {
  program
    .command('init')
    .description('start a campaign')
    .argument('[dir]', 'its folder (default: the campaign folder)')
    .addOption(new Option('--sample [name]', `start from a whole campaign: ${names}`).preset('dragonquest'))
    .action(async (_: unknown, { root }: { root: string }, command: Command) => {
      const { dir, sample } = choose(command);
      const { ignored } = await import('../../authoring/init.ts');
      const { startCampaign } = await import('../../publishing/start-campaign.ts');
      const folder = resolve(root, dir ?? '.');
      const kept = startCampaign(folder, { sample });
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
