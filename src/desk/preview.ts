import { fork } from 'node:child_process';
import { extname } from 'node:path';
import { Refusal } from '../base/problems.ts';
import type { Gate } from '../build/serve/gate.ts';
import type { Desk } from './desk.ts';

export interface PreviewJob {
  root: string;
  gate: Gate;
}

/**
 * Runs the preview in a process of its own, so that its work never holds up a save. It starts when first asked
 * for, and again if it has stopped.
 */
export function previewProcess(job: PreviewJob): Desk['preview'] {
  let started: ReturnType<Desk['preview']> | undefined;
  return () =>
    (started ??= new Promise((resolve, reject) => {
      // An installed package runs as JavaScript, and a checkout as TypeScript.
      const child = fork(new URL(`preview-process${extname(import.meta.url)}`, import.meta.url));
      child.on('message', resolve).on('error', reject).send(job);
      child.on('exit', () => {
        started = undefined;
        reject(new Refusal('The preview has stopped. Reload it to try again.'));
      });
    }));
}
