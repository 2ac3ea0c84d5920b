import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import type { TextProblem } from '../authoring/check-text.ts';
import type { RenamePlan } from '../authoring/rename/index.ts';
import { Refusal, type Problem } from '../base/problems.ts';
import type { Answer, Question } from './checker-thread.ts';
import { entryUrl } from './entry-url.ts';

export interface Checker {
  /** The problems of the campaign as it is saved. */
  all(): Promise<Problem[]>;
  text(file: string, text: string, signal: AbortSignal): Promise<TextProblem[]>;
  /** What it takes for links to follow a title that was typed over. */
  retitling(file: string, oldTitle: string): Promise<RenamePlan>;
}

/** Checks in a thread of its own, so that no save waits for it. */
export function makeChecker(root: string): Checker {
  const inTurn = pLimit(1);
  let thread: Worker | undefined;
  let waiting: Promise<Problem[]> | undefined;

  async function ask<Found extends Answer>(question: Question): Promise<Found> {
    thread ??= new Worker(entryUrl('checker-thread'));
    thread.once('error', forget).postMessage(question);
    const [answer] = (await once(thread, 'message')) as [Answer];
    thread.off('error', forget);
    if ('refusal' in answer) throw new Refusal(answer.refusal);
    return answer as Found;
  }
  const forget = (): void => (thread = undefined);

  return {
    // All who ask before a check begins share it.
    all: () =>
      (waiting ??= inTurn(() => {
        waiting = undefined;
        return ask<Problem[]>({ root });
      })),
    text: (file, text, signal) =>
      inTurn(() => (signal.aborted ? [] : ask<TextProblem[]>({ root, edit: { file, text } }))),
    retitling: (file, oldTitle) => inTurn(() => ask<RenamePlan>({ root, retitled: { file, oldTitle } })),
  };
}
