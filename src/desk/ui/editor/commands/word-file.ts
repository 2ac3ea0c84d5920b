import { api, json } from '../../api.ts';
import { titleIn } from '../fields.ts';
import type { Editor } from '../handle.ts';
import { editLater } from '../text/pending.ts';
import { chooseFiles } from './choose-files.ts';
import { describePictures } from './describe-pictures.tsx';
import { insertDocument } from './placing.ts';

/** Puts a Word file's text and pictures at the cursor, and asks about pictures that have no description. */
export async function addWordFile(editor: Editor, file: File): Promise<void> {
  let added = '';
  try {
    await editLater(editor, async () => {
      const form = { file, title: titleIn(editor.document) };
      const { text, missingPictures, lost } = await json(api.paste.word.$post({ form }));
      const remarks = [
        !text && `${file.name} has no text.`,
        lost && `These words of ${file.name} are missing or out of order: ${lost}.`,
        missingPictures > 0 && 'Some of its pictures couldn’t be read. Copy and paste each by itself.',
      ].filter(Boolean);
      if (remarks.length > 0) editor.notify(remarks.join(' '));
      added = text;
      return text ? (state) => insertDocument(state, text, editor.departments) : undefined;
    });
    await describePictures(editor, added);
  } catch (error) {
    editor.notify(`${file.name} wasn’t added. ${(error as Error).message}`);
  }
}

export function chooseWordFile(editor: Editor): void {
  chooseFiles({ accept: '.docx' }, ([file]) => file && addWordFile(editor, file));
}
