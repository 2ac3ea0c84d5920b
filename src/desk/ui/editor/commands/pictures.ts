import { uploadPicture } from '../../requests.ts';
import type { Editor } from '../handle.ts';
import { editLater } from '../text/pending.ts';
import { chooseFiles } from './choose-files.ts';
import { askDescription } from './describe-pictures.tsx';
import { linkText } from './formatting.ts';
import { insertBlock } from './placing.ts';

/** Asks what each picture shows, adds it to the campaign, and puts it at the cursor. */
export async function addPictures(editor: Editor, files: File[]): Promise<void> {
  for (const file of files) {
    const thumbnail = URL.createObjectURL(file);
    const words = await askDescription(editor, {
      title: 'Add a picture',
      button: 'Add the picture',
      // At an address of the desk's own, an SVG could be opened as a page.
      thumbnail: /^image\/(?!svg)/.test(file.type) ? thumbnail : undefined,
    });
    URL.revokeObjectURL(thumbnail);
    if (!words) continue;
    try {
      await editLater(editor, async () => {
        const link = await uploadPicture(file, words);
        return (state) => insertBlock(state, `!${linkText(words, link)}`);
      });
    } catch (error) {
      editor.notify(`${file.name} wasn’t added. ${(error as Error).message}`);
    }
  }
}

export function choosePictures(editor: Editor): void {
  chooseFiles({ accept: 'image/*', multiple: true }, (files) => addPictures(editor, files));
}
