import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { wrap, type Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import pLimit from 'p-limit';
import type { TextProblem } from '../authoring/check-text.ts';
import { obtain, once } from '../base/lazy.ts';
import type { Problem } from '../base/problems.ts';
import type { checks } from './checker-thread.ts';

export interface Checker {
  /** The problems of the campaign as it is saved. */
  all(): Promise<Problem[]>;
  text(file: string, text: string, signal: AbortSignal): Promise<TextProblem[]>;
}

/** Checks in a thread of its own, so that no save waits for it. */
export function makeChecker(root: string): Checker {
  const thread = once((): Remote<typeof checks> => {
    // An installed package runs as JavaScript, and a checkout as TypeScript.
    return wrap(
      nodeEndpoint(new Worker(new URL(`checker-thread${extname(import.meta.url)}`, import.meta.url))),
    );
  });
  const inTurn = pLimit(1);
  const waiting = new Map<'all', Promise<Problem[]>>();
  return {
    // All who ask before a check begins share it.
    all: () =>
      obtain(waiting, 'all', () =>
        inTurn(() => {
          waiting.clear();
          return thread().checkFolder(root);
        }),
      ),
    text: (file, text, signal) => inTurn(() => (signal.aborted ? [] : thread().checkText(root, file, text))),
  };
}
