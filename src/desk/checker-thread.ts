import { parentPort } from 'node:worker_threads';
import { checkText } from '../authoring/check-text.ts';
import { planAfterRetitling } from '../authoring/rename/follow-title.ts';
import type { RenamePlan } from '../authoring/rename/index.ts';
import { Refusal, type Problem } from '../base/problems.ts';
import { checkFolder } from '../edition/index.ts';

export interface Question {
  root: string;
  edit?: { file: string; text: string };
  retitled?: { file: string; oldTitle: string };
}

export type Answer = Problem[] | RenamePlan | { refusal: string };

async function answer({ root, edit, retitled }: Question): Promise<Answer> {
  if (retitled) return planAfterRetitling(root, retitled.file, retitled.oldTitle);
  return edit ? checkText(root, edit.file, edit.text) : checkFolder(root);
}

parentPort!.on('message', async (question: Question) => {
  try {
    parentPort!.postMessage(await answer(question));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    parentPort!.postMessage({ refusal: error.message });
  }
});
