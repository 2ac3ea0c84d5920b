import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { isDeviceName } from './page-ids.ts';
import { Refusal } from '../base/problems.ts';
import { slug } from '../base/slug.ts';
import { isCameraFile } from '../edition/media/file-types.ts';
import { measure } from '../edition/media/raster.ts';
import { contentPath } from './content-path.ts';
import { createFile } from './create-file.ts';

/**
 * Puts a picture in `content/pictures/`, under a name that no other has. Its ending follows from its content. `link`
 * is what any page or setting writes to show it.
 */
export async function addPicture(
  root: string,
  name: string,
  bytes: Buffer,
): Promise<{ file: string; link: string }> {
  const usable = 'Use a JPEG, PNG, GIF, WebP, AVIF or SVG.';
  if (isCameraFile(name)) throw new Refusal(`${name} is in a camera's own format. ${usable}`);
  const { type } = await measure(bytes).catch((error: unknown) => {
    throw new Refusal(`${name} ${error instanceof Refusal ? error.message : 'is not a picture'}. ${usable}`);
  });
  const stem = [...slug(parse(name).name).replaceAll('.', '-')].slice(0, 60).join('') || 'picture';
  for (let count = 1; ; count++) {
    const isPlain = count === 1 && !isDeviceName(stem);
    const link = `pictures/${stem}${isPlain ? '' : `-${count}`}.${type.extension}`;
    const file = `content/${link}`;
    const path = contentPath(root, file);
    if (!existsSync(path)) createFile(root, file, bytes);
    if (readFileSync(path).equals(bytes)) return { file, link };
  }
}
