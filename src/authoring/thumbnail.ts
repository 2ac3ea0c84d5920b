import { readCampaign } from '../campaign/read.ts';
import { attachmentFinder } from '../edition/links/attachments.ts';
import { readPicture } from '../edition/media/picture.ts';
import { open } from '../edition/media/raster.ts';
import { contentPath } from './content-path.ts';

/** A small copy, as a `data:` address, of the picture in `content/` that a page's link names. */
export async function thumbnailOf(root: string, file: string, link: string): Promise<string | undefined> {
  const found = attachmentFinder(readCampaign(root))(link, file);
  if (!('file' in found)) return undefined;
  const small = await open(await readPicture(contentPath(root, found.file)))
    .resize(720, 448, { fit: 'inside', withoutEnlargement: true })
    .webp()
    .toBuffer();
  return `data:image/webp;base64,${small.toString('base64')}`;
}
