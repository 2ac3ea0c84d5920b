import { once } from 'node:events';
import module from 'node:module';
import { describeError } from '../base/errors.ts';
import { Refusal } from '../base/problems.ts';
import { retry, send, type SendOrder } from '../publishing/send/index.ts';
import { previews } from '../publishing/send/previews.ts';
import { reviewSend } from '../publishing/send/review.ts';
import type { Leave, Watcher } from '../publishing/send/run-steps.ts';
import { zipSite } from '../publishing/zip.ts';
import { stoppable } from './stoppable.ts';

/** Sending answers as soon as it has begun, and carries on even if the desk stops. */
function begun(root: string, work: (watch: Watcher) => Promise<unknown>): Promise<null> {
  const stopIfAsked = stoppable(root);
  return new Promise((resolve, reject) =>
    work((run) => (resolve(null), stopIfAsked(run))).then(() => resolve(null), reject),
  );
}

const jobs = {
  review: async (root: string, issue?: string) => {
    const { review, copies } = await reviewSend(root, issue);
    return { ...review, previews: copies && (await previews(copies)) };
  },
  send: (root: string, order: SendOrder) => begun(root, (watch) => send(root, order, watch)),
  retry: (root: string, leave: Leave) => begun(root, (watch) => retry(root, leave, watch)),
  zip: (root: string, out: string) => zipSite({ root, out }).then(() => null),
};

export type Jobs = typeof jobs;

module.enableCompileCache();
const [{ name, root, given }] = (await once(process, 'message')) as [
  { name: keyof Jobs; root: string; given: never },
];
const answer = await jobs[name](root, given).then(
  (value) => ({ value }),
  (error: unknown) =>
    error instanceof Refusal
      ? { message: error.message, problems: error.problems }
      : { message: describeError(error) },
);
// With a callback, a desk that has gone is no error.
process.send!(answer, () => {});
