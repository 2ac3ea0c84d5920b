import type { Editor } from './handle.ts';

/** Adds a field that the page lacks. */
export function setField({ document }: Editor, name: string, text: string): void {
  document.edit(document.text.replace(/^---.*\n/m, (opening) => `${opening}${name}: ${text}\n`));
}
