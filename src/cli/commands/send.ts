import { type Command, Option } from 'commander';
import { type Channel, channels, stepTitles } from '../../publishing/send/steps.ts';
import { agrees } from '../ask.ts';
import { withProgress } from '../progress.ts';

interface Options {
  root: string;
  skip?: Channel[];
  message?: string;
  dryRun?: boolean;
  yes?: boolean;
  replace?: boolean;
  resend?: boolean;
}

export function register(program: Command): void {
  program
    .command('send')
    .description('review an issue, then publish, build, deploy, mail and announce it')
    .argument('[id]', "the issue's id; without one, only the site is brought up to date")
    .addOption(new Option('--skip <steps...>', 'leave these out').choices(channels))
    .option('--message <text>', 'words of your own, to go above the Discord post')
    .option('--dry-run', 'only show the review')
    .option('-y, --yes', "don't ask first, even in a terminal")
    .option('--replace', "replace another campaign's site, if one is there")
    .option('--resend', 'send again what was cut off, and may have arrived')
    .action(
      async (
        issue: string | undefined,
        { root, skip = [], message, dryRun, yes, replace, resend }: Options,
      ) => {
        const { reviewSend } = await import('../../publishing/send/review.ts');
        const { describeReview, describeStep } = await import('../send-report.ts');
        const { review } = await reviewSend(root, issue);
        console.log(describeReview(review, skip));
        if (dryRun || !(yes || (await agrees()))) return console.log('Nothing was sent.');

        const { send } = await import('../../publishing/send/index.ts');
        const order = {
          issue,
          skip,
          message,
          replace,
          resend: resend ? [...channels] : [],
          stamp: review.stamp,
        };
        const { steps } = await withProgress((show) =>
          send(root, order, ({ steps }) => {
            const step = steps.find(({ state }) => state === 'running');
            if (step) show(step.note ?? stepTitles[step.name]);
          }),
        );
        for (const step of steps) console[step.state === 'failed' ? 'error' : 'log'](describeStep(step));
        if (steps.every(({ state }) => state === 'done')) return;
        console.error('Run the same command to carry on. Nothing is sent twice.');
        process.exitCode = 1;
      },
    );
}
