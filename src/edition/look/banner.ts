import { readPicture } from '../media/picture.ts';
import { open } from '../media/raster.ts';
import type { LookPicture } from './model.ts';

/** The middle of the banner or another picture, as a JPEG of this size. */
export async function drawBanner(
  { source }: Pick<LookPicture, 'source'>,
  paper: string,
  width: number,
  height: number,
): Promise<Buffer> {
  return open(await readPicture(source))
    .resize(width, height)
    .flatten({ background: paper })
    .jpeg({ quality: 85 })
    .toBuffer();
}
