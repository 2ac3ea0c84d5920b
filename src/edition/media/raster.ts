import sharp, { type Sharp } from 'sharp';
import { Refusal } from '../../base/problems.ts';
import { type FileType, pictureTypes } from './file-types.ts';
import { bareGif, bareJpeg, barePng, bareWebp, isAnimatedPng } from './clean/picture-chunks.ts';

const mostPixels = 400e6;

export interface Measure {
  type: FileType;
  /** As it is seen, once turned upright. */
  width: number;
  height: number;
  /** Whether a smaller copy would stand still. */
  animatedPng: boolean;
}

/** As lenient as a browser, so that whatever `measure` accepts can be drawn. */
export function open(bytes: Uint8Array, animated = false): Sharp {
  return sharp(bytes, { animated, autoOrient: true, failOn: 'none', limitInputPixels: false });
}

const lastBytes: Record<string, string> = { jpeg: 'ffd9', png: '49454e44ae426082' };

/** Only a file that doesn't end as its format does is drawn to find out, as some merely have more after the picture. */
async function isCutShort(bytes: Buffer, format: string): Promise<boolean> {
  if (
    bytes
      .subarray(-8)
      .toString('hex')
      .endsWith(lastBytes[format] ?? '')
  )
    return false;
  return sharp(bytes, { failOn: 'truncated', limitInputPixels: false })
    .resize(8, 8, { fit: 'fill' })
    .toBuffer()
    .then(
      () => false,
      () => true,
    );
}

/** Goes by the content, since pictures saved from the web often have the wrong ending. */
export async function measure(bytes: Buffer): Promise<Measure> {
  const { format, compression, autoOrient, pages = 1 } = await open(bytes).metadata();
  if (compression === 'hevc') throw new Refusal('is a HEIC photograph under another name');
  if (autoOrient.width * autoOrient.height * pages > mostPixels) {
    throw new Refusal(`has more than ${mostPixels / 1e6} million pixels`);
  }
  const type = (pictureTypes as Record<string, FileType | undefined>)[format];
  if (!type) throw new Refusal('is not a kind of picture that can be published');
  if (await isCutShort(bytes, format)) throw new Refusal('is cut short. Copy or download it again');
  return { type, ...autoOrient, animatedPng: format === 'png' && isAnimatedPng(bytes) };
}

/** A copy for the web. sharp writes no metadata unless asked to. */
export async function webpCopy(bytes: Buffer, width: number): Promise<Buffer> {
  const { format } = await open(bytes).metadata();
  return open(bytes, format === 'gif' || format === 'webp')
    .resize({ width })
    .webp({ quality: 82, smartSubsample: true, effort: 2 })
    .toBuffer();
}

/** The picture at full size in its own format, with nothing but its pixels. */
export async function withoutMetadata(bytes: Buffer): Promise<Buffer> {
  const { format, orientation = 1 } = await open(bytes).metadata();
  const upright = orientation === 1;
  switch (format) {
    case 'jpeg':
      return upright ? bareJpeg(bytes) : open(bytes).jpeg({ quality: 92 }).toBuffer();
    case 'png':
      return upright ? barePng(bytes) : open(bytes).png().toBuffer();
    case 'gif':
      return bareGif(bytes);
    case 'webp':
      return upright ? bareWebp(bytes) : open(bytes, true).webp({ quality: 92, effort: 2 }).toBuffer();
    case 'heif':
      return open(bytes).avif({ quality: 70, effort: 1 }).toBuffer();
    case 'tiff':
      return bareTiff(bytes);
    default:
      throw new Refusal('holds a kind of picture that can not be published');
  }
}

/** Like `withoutMetadata`, but an AVIF, which would lose quality and animation, is left alone if it has none. */
export async function withoutMetadataIfAny(bytes: Buffer): Promise<Buffer> {
  const { format, exif, xmp } = await open(bytes).metadata();
  return format === 'heif' && !exif && !xmp ? bytes : withoutMetadata(bytes);
}

async function bareTiff(bytes: Buffer): Promise<Buffer> {
  const allPages = open(bytes, true);
  const { density = 72 } = await allPages.metadata().catch(() => {
    throw new Refusal('has pages of different sizes. Save it as a PDF, or as a file for each page');
  });
  // A map must still print at its scale.
  const perMillimetre = density / 25.4;
  return allPages.tiff({ compression: 'lzw', xres: perMillimetre, yres: perMillimetre }).toBuffer();
}

/** A copy in one of the three formats that every mail client shows, on white for those with a dark theme. */
export async function mailCopy(bytes: Buffer, width: number): Promise<{ content: Buffer; type: FileType }> {
  const { format, pages = 1 } = await open(bytes).metadata();
  const animated = pages > 1 && (format === 'gif' || format === 'webp');
  const picture = open(bytes, animated).resize({ width, withoutEnlargement: format !== 'svg' });
  if (animated) return { content: await picture.gif({ effort: 1 }).toBuffer(), type: pictureTypes.gif };
  const flat = picture.flatten({ background: 'white' });
  return format === 'svg' || format === 'gif'
    ? { content: await flat.png().toBuffer(), type: pictureTypes.png }
    : { content: await flat.jpeg({ quality: 85 }).toBuffer(), type: pictureTypes.jpeg };
}
