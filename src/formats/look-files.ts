import type { Edition } from '../edition/index.ts';
import type { MediaFile } from '../edition/media/model.ts';
import { cardFiles } from './cards/index.ts';
import { tabIcon } from './icon.ts';

/** The pictures that we draw in the site's look: its cards for chat, and its logo as a tab's icon. */
export function lookFiles(edition: Edition): MediaFile[] {
  const { file } = tabIcon(edition.look);
  return [...cardFiles(edition), ...(file ? [file] : [])];
}
