import type { TextProblem } from '../../authoring/check-text.ts';
import { pictureMegabytes, pictureTooLarge } from '../limits.ts';
import { api, json } from './api.ts';

export interface Checked {
  text: string;
  problems: TextProblem[];
}

/** The problems that a file would have with this text. */
export async function check(file: string, text: string, signal?: AbortSignal): Promise<Checked> {
  return { text, ...(await json(api.problems.$post({ json: { file, text } }, { init: { signal } }))) };
}

/** Adds a picture to the campaign, and gives its link. It is named after `words`, as its own name may give something away. */
export async function uploadPicture(file: File, words: string): Promise<string> {
  // The server would hang up in the middle of the upload, and its reason might be lost.
  if (file.size > pictureMegabytes * 2 ** 20) throw new Error(pictureTooLarge);
  const picture = new File([file], words.replace(/[./\\]/g, ' ') + (/\.\w+$/.exec(file.name)?.[0] ?? ''));
  return (await json(api.files.pictures.$post({ form: { picture } }))).link;
}
