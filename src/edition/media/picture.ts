import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { Refusal } from '../../base/problems.ts';
import { addressStem } from './address.ts';
import type { Asset, MediaFile } from './model.ts';
import { download } from './document.ts';
import { isMarkup, pictureTypes } from './file-types.ts';
import { type Measure, measure, webpCopy, withoutMetadata } from './raster.ts';

/** The text column on a plain screen, on a sharp one, and enough to look closely at a map. */
const usualWidths = [720, 1440, 2880];
const thumbnailWidth = 200;
const tallestWebp = 16_383;

/** A usual width is skipped when the picture's own is barely more. */
function widthsFor({ width, height }: Measure): number[] {
  const widest = Math.max(
    1,
    Math.floor(Math.min(width, ...usualWidths.slice(-1), (tallestWebp * width) / height)),
  );
  return [...usualWidths.filter((usual) => usual * 1.25 <= widest), widest];
}

function renditions(source: string, bytes: Buffer, size: Measure, widths: number[]): Asset {
  const stem = addressStem(source, bytes);
  const addressAt = (width: number): string => `${stem}-${width}.webp`;
  const largest = addressAt(Math.max(...widths));
  const srcset = widths.map((width) => `${addressAt(width)} ${width}w`).join(', ');
  const copyAt = (width: number): MediaFile => ({
    address: addressAt(width),
    costly: true,
    content: () => orRefusal(source, async () => webpCopy(await readFile(source), width)),
  });
  return {
    source,
    address: largest,
    name: basename(largest),
    mediaType: pictureTypes.webp.mediaType,
    typeName: pictureTypes.webp.label,
    picture: {
      src: addressAt(Math.max(...widths.slice(0, 2))),
      ...(widths.length > 1 && { srcset }),
      largest,
      width: size.width,
      height: size.height,
    },
    files: widths.map(copyAt),
    thumbnail: copyAt(Math.min(thumbnailWidth, ...widths)),
  };
}

function shownWhole(asset: Asset, { width, height }: Measure): Asset {
  return { ...asset, picture: { src: asset.address, largest: asset.address, width, height } };
}

/** A picture's bytes, fit to be drawn. An SVG is cleaned first, so that no copy shows or fetches more than it does. */
export async function readPicture(source: string): Promise<Buffer> {
  const bytes = await readFile(source);
  // sharp also reads an SVG that is compressed, which must not pass for a clean one.
  if (!isMarkup(bytes) && (await measure(bytes)).type !== pictureTypes.svg) return bytes;
  const { cleanSvg } = await import('./svg/index.ts');
  return cleanSvg(bytes);
}

export function describePicture(source: string, use: 'shown' | 'download'): Promise<Asset> {
  return orRefusal(source, async () => {
    const bytes = await readPicture(source);
    const size = await measure(bytes);
    const { type } = size;
    if (type === pictureTypes.svg) return shownWhole(download(source, type, bytes), size);
    if (use === 'shown' && !size.animatedPng) return renditions(source, bytes, size, widthsFor(size));

    const whole = download(source, type, await withoutMetadata(bytes));
    if (type !== pictureTypes.tiff) return shownWhole(whole, size);
    const { picture, files } = renditions(source, bytes, size, widthsFor(size).slice(-1));
    return { ...whole, picture, files: [...whole.files, ...files] };
  });
}

async function orRefusal<Result>(source: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const cause =
      error instanceof Refusal ? error.message : 'is damaged, or is not the picture that its name says';
    throw new Refusal(`"${basename(source)}" ${cause}.`);
  }
}
