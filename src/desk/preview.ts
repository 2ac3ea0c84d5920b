import { fork, type ChildProcess } from 'node:child_process';
import pLimit from 'p-limit';
import { Refusal } from '../base/problems.ts';
import type { Gate } from '../build/serve/gate.ts';
import type { Audience } from '../edition/model.ts';
import type { Desk } from './desk.ts';
import { entryUrl } from './entry-url.ts';

export interface PreviewJob {
  root: string;
  gate: Gate;
}

/**
 * Runs the preview in a process of its own, so that its work never holds up a save. It starts when first asked
 * for, and again if it has stopped.
 */
export function previewProcess(job: PreviewJob): Desk['preview'] {
  let started: Promise<ChildProcess> | undefined;
  const start = (): Promise<ChildProcess> =>
    new Promise((resolve, reject) => {
      const child = fork(entryUrl('preview-process'));
      child
        .once('message', () => resolve(child))
        .on('error', reject)
        .send(job);
      child.on('exit', () => {
        started = undefined;
        reject(stopped());
      });
    });
  // One question at a time, so that each answer is to the last.
  const inTurn = pLimit(1);
  return (audience) => inTurn(async () => originOf(await (started ??= start()), audience));
}

function stopped(): Refusal {
  return new Refusal('The preview has stopped. Reload it to try again.');
}

function originOf(child: ChildProcess, audience: Audience): Promise<string> {
  return new Promise((resolve, reject) => {
    const onExit = (): void => reject(stopped());
    child.once('exit', onExit).once('message', (origin: string) => {
      child.off('exit', onExit);
      resolve(origin);
    });
    child.send(audience, (error) => error && onExit());
  });
}
