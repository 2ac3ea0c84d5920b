import { readFileSync } from 'node:fs';
import { Refusal } from '../base/problems.ts';
import { contentPath } from './content-path.ts';
import { saveEdits } from './save-edits.ts';

export function openText(root: string, file: string): { text: string } {
  return { text: readFileSync(contentPath(root, file), 'utf8') };
}

export function saveText(
  root: string,
  { file, base, text }: { file: string; base: string; text: string },
): { text: string } {
  const now = openText(root, file);
  if (text === base) return now;
  if (now.text !== base) throw new Refusal('This page has been changed elsewhere.');
  saveEdits(root, [{ file, before: base, after: text }]);
  return { text };
}
