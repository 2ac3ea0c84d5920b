import { Refusal } from '../../base/problems.ts';
import { withSendLock } from '../lock.ts';
import { reviewSend } from './review.ts';
import { readRun, type Run, type Step } from './run.ts';
import { type Leave, runSteps, type Watcher } from './run-steps.ts';
import type { Channel, StepName } from './steps.ts';

export interface SendOrder extends Leave {
  /** Without one, the site alone is brought up to date. */
  issue?: string;
  skip?: Channel[];
  /** The GM's own words for Discord. */
  message?: string;
  /** That of the review which the GM saw. Nothing is sent if players would now get something else. */
  stamp?: string;
}

/** Publishes, builds, deploys, mails and announces, leaving out what isn't set up. Nothing is ever sent twice. */
export function send(root: string, order: SendOrder, watch: Watcher): Promise<Run> {
  return withSendLock(root, async () => {
    const { review, release } = await reviewSend(root, order.issue);
    const { issue, setUp, publishes, stamp } = review;
    if (stamp !== (order.stamp ?? stamp))
      throw new Refusal('Something has changed since this review, so nothing was sent. Look it over again.');
    const wanted = (name: Channel, isSetUp: unknown): StepName[] =>
      isSetUp && !order.skip?.includes(name) ? [name] : [];
    const names: StepName[] = [
      ...(publishes ? (['publish'] as const) : []),
      'build',
      ...wanted('deploy', setUp.host),
      ...wanted('mail', issue && setUp.mail),
      ...wanted('announce', review.isForEveryone && setUp.discord),
    ];
    const steps = names.map((name): Step => ({ name, state: 'waiting' }));
    return runSteps(
      root,
      { pid: process.pid, issue, stamp, message: order.message, steps },
      { ...order, edits: release.edits, watch },
    );
  });
}

/** Carries on with the last run's steps that aren't done. */
export function retry(root: string, leave: Leave, watch: Watcher): Promise<Run> {
  return withSendLock(root, async () => {
    const last = readRun(root);
    if (!last) throw new Refusal('There is nothing to try again. Start from the review.');
    const { review, release } = await reviewSend(root, last.issue?.id);
    if (review.stamp !== last.stamp) {
      throw new Refusal(
        'The pages have changed since you reviewed them. Go back to the review, and send from there: nobody gets anything twice.',
      );
    }
    // A deploy makes the site afresh.
    const redeploys = last.steps.some(({ name, state }) => name === 'deploy' && state !== 'done');
    const steps = last.steps.map((step): Step =>
      step.state === 'done' && !(redeploys && step.name === 'build')
        ? step
        : { name: step.name, state: 'waiting' },
    );
    const { issue, stamp, url, message } = last;
    return runSteps(
      root,
      { pid: process.pid, issue, stamp, url, message, steps },
      { ...leave, edits: release.edits, watch },
    );
  });
}
