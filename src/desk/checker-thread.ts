import { parentPort } from 'node:worker_threads';
import { checkText } from '../authoring/check-text.ts';
import { Refusal, type Problem } from '../base/problems.ts';
import { checkFolder } from '../edition/index.ts';

export interface Question {
  root: string;
  edit?: { file: string; text: string };
}

export type Answer = Problem[] | { refusal: string };

parentPort!.on('message', async ({ root, edit }: Question) => {
  try {
    parentPort!.postMessage(await (edit ? checkText(root, edit.file, edit.text) : checkFolder(root)));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    parentPort!.postMessage({ refusal: error.message });
  }
});
