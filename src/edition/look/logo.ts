import sharp from 'sharp';
import { isDark } from '../../base/palette.ts';
import { addressStem } from '../media/address.ts';
import { readPicture } from '../media/picture.ts';
import { open, webpCopy } from '../media/raster.ts';
import type { Logo, LookPicture } from './model.ts';

/** Enough for the front page on a sharp screen. Every page shows it, so it is kept small. */
const most = { width: 720, height: 240 };

export async function asLogo(picture: LookPicture): Promise<Logo> {
  const { source, width, height } = picture;
  const bytes = await readPicture(source);
  const tone = await toneOf(bytes);
  if (picture.src.endsWith('.svg')) return { ...picture, tone };
  const small = Math.ceil(width * Math.min(1, most.width / width, most.height / height));
  const src = `${addressStem(source, bytes)}-${small}.webp`;
  const files = [{ address: src, costly: true, content: () => webpCopy(bytes, small) }];
  return { source, width, height, tone, src, largest: src, files };
}

async function toneOf(bytes: Buffer): Promise<Logo['tone']> {
  const side = 64;
  const pixels = await open(bytes)
    .resize(side, side, { fit: 'fill' })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer();
  const ink = { all: 0, dark: 0, light: 0 };
  for (let at = 0; at < pixels.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = pixels.subarray(at, at + 4);
    ink.all += alpha;
    if (Math.max(red * 0.6, green, blue * 0.5) < 80) ink.dark += alpha;
    if (Math.min(red, green, blue) > 190) ink.light += alpha;
  }
  if (ink.all > side * side * 255 * 0.97) return undefined;
  return (['dark', 'light'] as const).find((tone) => ink[tone] > ink.all * 0.9);
}

/** The logo as a PNG that fits a box, with its lightness reversed if it would vanish on `paper`. */
export async function drawLogo(
  { source, tone }: Logo,
  paper: string,
  width: number,
  height: number,
): Promise<Buffer> {
  const fitted = await open(await readPicture(source))
    .resize(width, height, { fit: 'inside' })
    .png()
    .toBuffer();
  if (tone !== (isDark(paper) ? 'dark' : 'light')) return fitted;
  return sharp(fitted).negate({ alpha: false }).modulate({ hue: 180 }).png().toBuffer();
}

/** The logo in the middle of a square of paper, of which it takes this `share`. */
export async function logoIcon(logo: Logo, paper: string, size: number, share: number): Promise<Buffer> {
  const side = Math.round(size * share);
  return sharp({ create: { width: size, height: size, channels: 3, background: paper } })
    .composite([{ input: await drawLogo(logo, paper, side, side) }])
    .png()
    .toBuffer();
}
