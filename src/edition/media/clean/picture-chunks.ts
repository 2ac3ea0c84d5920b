const pngChunks = /^(IHDR|PLTE|IDAT|IEND|tRNS|gAMA|cHRM|sRGB|iCCP|cICP|sBIT|bKGD|pHYs|acTL|fcTL|fdAT)$/;

function* chunksOf(png: Buffer): Generator<{ name: string; bytes: Buffer }> {
  for (let at = 8, name = ''; name !== 'IEND' && at + 12 <= png.length;) {
    name = png.toString('latin1', at + 4, at + 8);
    const end = at + 12 + png.readUInt32BE(at);
    yield { name, bytes: png.subarray(at, end) };
    at = end;
  }
}

/** sharp sees only the first frame of an animated PNG. */
export function isAnimatedPng(png: Buffer): boolean {
  return [...chunksOf(png)].some(({ name }) => name === 'acTL');
}

/** The same pixels, with only the chunks that drawing them takes. */
export function barePng(png: Buffer): Buffer {
  const kept = [...chunksOf(png)].filter(({ name }) => pngChunks.test(name));
  return Buffer.concat([png.subarray(0, 8), ...kept.map(({ bytes }) => bytes)]);
}

const webpChunks = /^(VP8[ LX]|ALPH|ANIM|ANMF|ICCP)$/;
const exifAndXmpFlags = 0b1100;

/** The same pixels, with only the chunks that drawing them takes. */
export function bareWebp(webp: Buffer): Buffer {
  const kept = [webp.subarray(0, 12)];
  const length = Math.min(webp.length, 8 + webp.readUInt32LE(4));
  for (let at = 12; at + 8 <= length;) {
    const end = at + 8 + Math.ceil(webp.readUInt32LE(at + 4) / 2) * 2;
    if (webpChunks.test(webp.toString('latin1', at, at + 4))) kept.push(webp.subarray(at, end));
    at = end;
  }
  const bare = Buffer.concat(kept);
  bare.writeUInt32LE(bare.length - 8, 4);
  if (bare.toString('latin1', 12, 16) === 'VP8X') bare[20]! &= ~exifAndXmpFlags;
  return bare;
}

const [endOfImage, startOfScan, comment] = [0xd9, 0xda, 0xfe];

/** Compressed data runs to the first marker that is neither an escaped 0xff nor a restart. */
function endOfScan(jpeg: Buffer, from: number): number {
  for (let at = jpeg.indexOf(0xff, from); at >= 0; at = jpeg.indexOf(0xff, at + 1)) {
    const next = jpeg[at + 1] ?? 0;
    if (next !== 0 && (next < 0xd0 || next > 0xd7)) return at;
  }
  return jpeg.length;
}

function drawsJpeg(marker: number, segment: Buffer): boolean {
  // A JFIF header of this length has no thumbnail, and gives the scale that a map prints at.
  if (marker === 0xe0) return nameOf(segment) === 'JFIF' && segment.length === 18;
  const isApplicationData = marker >= 0xe0 && marker <= 0xef;
  return isApplicationData ? /^(ICC_PROFILE|Adobe$)/.test(nameOf(segment)) : marker !== comment;
}

function nameOf(segment: Buffer): string {
  return /^\w*/.exec(segment.toString('latin1', 4, 16))?.[0] ?? '';
}

/** The same pixels, without EXIF, XMP, comments, thumbnails or the video that phones add after the end. */
export function bareJpeg(jpeg: Buffer): Buffer {
  const kept = [jpeg.subarray(0, 2)];
  for (let at = 2; at + 4 <= jpeg.length;) {
    const marker = jpeg[at + 1] ?? endOfImage;
    if (jpeg[at] !== 0xff || marker === 0xff) {
      at += 1;
      continue;
    }
    if (marker === endOfImage) break;
    const headerEnd = at + 2 + jpeg.readUInt16BE(at + 2);
    const segment = jpeg.subarray(at, marker === startOfScan ? endOfScan(jpeg, headerEnd) : headerEnd);
    if (drawsJpeg(marker, segment)) kept.push(segment);
    at += segment.length;
  }
  return Buffer.concat([...kept, Buffer.of(0xff, endOfImage)]);
}

const [gifExtension, gifFrame, gifEnd, frameTiming] = [0x21, 0x2c, 0x3b, 0xf9];

function paletteLength(flags = 0): number {
  return flags & 0x80 ? 3 << ((flags & 7) + 1) : 0;
}

/** The same frames, with their timing and looping, and without comments or XMP. */
export function bareGif(gif: Buffer): Buffer {
  let at = 13 + paletteLength(gif[10]);
  const kept = [gif.subarray(0, at)];
  while (gif[at] === gifExtension || gif[at] === gifFrame) {
    const start = at;
    at += gif[at] === gifFrame ? 11 + paletteLength(gif[at + 9]) : 2;
    // The data comes in parts that each start with their length, up to an empty one.
    while (gif[at]) at += gif[at]! + 1;
    const block = gif.subarray(start, ++at);
    const loops = /^(NETSCAPE|ANIMEXTS)/.test(block.toString('latin1', 3, 11));
    if (block[0] === gifFrame || block[1] === frameTiming || loops) kept.push(block);
  }
  return Buffer.concat([...kept, Buffer.of(gifEnd)]);
}
