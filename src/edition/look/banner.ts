import { readPicture } from '../media/picture.ts';
import { open } from '../media/raster.ts';
import type { LookPicture } from './model.ts';

/** The middle of the banner, as a JPEG of this size. */
export async function drawBanner(
  { source }: LookPicture,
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
