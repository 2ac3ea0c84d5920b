import { join, parse } from 'node:path';
import type { Element, Root } from 'hast';
import { visit } from 'unist-util-visit';
import type { Edition } from '../../edition/index.ts';
import { obtain } from '../../base/lazy.ts';
import { describeAsset } from '../../edition/media/asset.ts';
import { readPicture } from '../../edition/media/picture.ts';
import { mailCopy } from '../../edition/media/raster.ts';
import type { Attachment } from './downloads.ts';

export const columnWidth = 608;

/** Turns each picture into a part of the message, so that it shows with no site and no request. */
export async function enclosePictures(tree: Root, edition: Edition, root: string): Promise<Attachment[]> {
  const shown = new Map<string, Element[]>();
  visit(tree, 'element', (node) => {
    if (node.tagName !== 'img' || String(node.properties.src).startsWith('cid:')) return;
    const address = decodeURI(new URL(String(node.properties.src), 'https://site.invalid').pathname);
    obtain(shown, address, () => []).push(node);
  });
  const assets = new Map(edition.assets.map(({ asset }) => [asset.picture?.src, asset]));

  const pictures: Attachment[] = [];
  for (const [address, images] of shown) {
    const asset = assets.get(address) ?? (await describeAsset(join(root, 'public', address)));
    const width = Math.min(columnWidth, asset.picture?.width ?? columnWidth);
    const { content, type } = await mailCopy(await readPicture(asset.source), width * 2);
    const cid = `picture-${pictures.length + 1}@questcrier`;
    const filename = `${parse(asset.source).name}.${type.extension}`;
    pictures.push({ cid, filename, content });
    for (const image of images) {
      const { alt, width: asked } = image.properties;
      image.properties = { src: `cid:${cid}`, alt, width: Math.min(width, Number(asked) || width) };
    }
  }
  return pictures;
}
