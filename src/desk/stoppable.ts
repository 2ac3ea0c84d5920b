import { saveRun, type Run } from '../publishing/send/run.ts';
import type { Watcher } from '../publishing/send/run-steps.ts';
import type { StepName } from '../publishing/send/steps.ts';

const notes: Partial<Record<StepName, string>> = {
  deploy: 'If the upload had finished, the site will still appear.',
  mail: 'Any e-mail that had already gone can’t be called back.',
};

/**
 * A watcher that ends this process, once the desk has said to stop. It does so at once while the site is being made
 * or put online. A message that is on its way is finished first, so that it is known who has had it.
 */
export function stoppable(root: string): Watcher {
  let last: Run | undefined;
  let isAsked = false;
  function stop(during: (name: StepName) => boolean): void {
    const step = last?.steps.find(({ state }) => state === 'running');
    if (!isAsked || !step || !during(step.name)) return;
    Object.assign(step, { state: 'stopped', note: notes[step.name] });
    saveRun(root, last!);
    process.exit();
  }
  process.on('message', () => {
    isAsked = true;
    stop((name) => name === 'build' || name === 'deploy');
  });
  // Listening must not keep the process alive once the sending is over.
  process.channel?.unref();
  return (run) => {
    last = run;
    stop(() => true);
  };
}
