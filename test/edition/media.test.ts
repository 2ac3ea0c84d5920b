import { readdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, gzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { type Asset, describeAsset, describeDownload } from '../../src/edition/media/asset.ts';
import { mediaFiles } from '../../src/edition/media/files.ts';
import { sizeInWords, typeAndSize, viewableCopy } from '../../src/edition/media/label.ts';
import type { Edition } from '../../src/edition/model.ts';
import { english } from '../../src/language/translator.ts';
import { tempFolder, writeFiles } from '../support/campaign.ts';
import { drawing, photograph, place } from '../support/pictures.ts';

function saved(name: string, content: string | Uint8Array) {
  const folder = tempFolder();
  writeFiles(folder, { [name]: content });
  return join(folder, name);
}

async function published(asset: Asset, address = asset.address) {
  return Buffer.from(await asset.files.find((file) => file.address === address)!.content());
}

describe('a picture in a page', () => {
  test.each([
    [300, [300]],
    [800, [800]],
    [2000, [720, 1440, 2000]],
    [4000, [720, 1440, 2880]],
  ])('%i pixels wide comes in the widths %j, each of which the page offers', async (width, widths) => {
    const asset = await describeAsset(saved('a.jpg', await photograph(width, 100).jpeg().toBuffer()));
    const copies = await Promise.all(asset.files.map(async (file) => sharp(await file.content()).metadata()));
    expect(copies.map((copy) => [copy.format, copy.width])).toEqual(widths.map((each) => ['webp', each]));
    expect(asset.picture).toMatchObject({ width, height: 100 });
    for (const { address } of asset.files)
      expect(asset.picture!.srcset ?? asset.picture!.src).toContain(address);
  });

  test('taller than WebP allows is made smaller', async () => {
    const asset = await describeAsset(saved('scroll.png', await photograph(40, 20_000).png().toBuffer()));
    expect((await sharp(await published(asset)).metadata()).height).toBeLessThanOrEqual(16_383);
  });

  test('has an address with its name and a hash of its content, and without its folder', async () => {
    const png = await photograph().png().toBuffer();
    const { address } = await describeAsset(saved('the traitor/Old Mill, East.PNG', png));
    expect(address).toMatch(/^\/media\/[0-9a-f]{12}\/old-mill-east-60\.webp$/);
    expect((await describeAsset(saved('elsewhere/Old Mill, East.PNG', png))).address).toBe(address);
  });

  test('gets a new address when its file changes', async () => {
    const source = saved('a.png', await photograph().png().toBuffer());
    const before = await describeAsset(source);
    expect(await describeAsset(source)).toBe(before);
    writeFileSync(source, await photograph().negate().png().toBuffer());
    expect((await describeAsset(source)).address).not.toBe(before.address);
  });

  test('is drawn once, and then comes from the cache', async () => {
    const source = saved('a.png', await photograph().png().toBuffer());
    const asset = await describeAsset(source);
    const [edition, cache] = [
      { assets: [{ asset }, { asset }], pages: [], look: { files: [] } } as Edition,
      tempFolder(),
    ];
    const files = await mediaFiles(edition, cache);
    expect(files).toHaveLength(1);
    expect(readdirSync(cache)).toEqual([]);
    const first = await files[0].content();
    writeFileSync(source, 'no longer a picture');
    expect(await (await mediaFiles(edition, cache))[0].content()).toEqual(first);
  });
});

describe.each([
  ['shown', describeAsset],
  ['downloaded', describeDownload],
])('a %s picture', (_, describeIt) => {
  test.each(['jpeg', 'png', 'webp', 'tiff', 'avif'] as const)('in %s keeps no metadata', async (format) => {
    const original = await photograph().toFormat(format).toBuffer();
    expect(original.includes(place)).toBe(true);
    const asset = await describeIt(saved(`a.${format}`, original));
    for (const { address } of asset.files) {
      const bytes = await published(asset, address);
      expect(bytes.includes(place)).toBe(false);
      expect((await sharp(bytes).metadata()).exif).toBeUndefined();
    }
  });

  test('is turned upright', async () => {
    const sideways = await photograph().withMetadata({ orientation: 6 }).jpeg().toBuffer();
    const asset = await describeIt(saved('a.jpg', sideways));
    const { data, info } = await sharp(await published(asset))
      .raw()
      .toBuffer({ resolveWithObject: true });
    expect(asset.picture).toMatchObject({ width: 40, height: 60 });
    expect(info).toMatchObject({ width: 40, height: 60 });
    expect(data[39 * info.channels], 'red in the top right corner').toBeGreaterThan(200);
  });

  test.each(['gif', 'webp'] as const)('in %s still moves', async (format) => {
    const frames = await Promise.all(
      [photograph(), photograph().negate()].map((each) => each.png().toBuffer()),
    );
    const moving = await sharp(frames, { join: { animated: true } })
      .toFormat(format)
      .toBuffer();
    const asset = await describeIt(saved(`a.${format}`, moving));
    expect(asset.picture).toMatchObject({ width: 60, height: 40 });
    expect((await sharp(await published(asset)).metadata()).pages).toBe(2);
  });

  test('that is an animated PNG stays one', async () => {
    const png = await photograph().png().toBuffer();
    const chunk = Buffer.from('\0\0\0\x08acTL\0\0\0\x01\0\0\0\0----', 'latin1');
    chunk.writeUInt32BE(crc32(chunk.subarray(4, 16)), 16);
    const moving = Buffer.concat([png.subarray(0, 33), chunk, png.subarray(33)]);
    const bytes = await published(await describeIt(saved('a.png', moving)));
    expect([bytes.includes('acTL'), bytes.includes(place)]).toEqual([true, false]);
  });

  test.each([
    ['a.png', 'not a picture', /"a.png" is damaged/],
    ['a.jpg', '', /"a.jpg" is damaged/],
    ['a.svg', '<svg><g></svg>', /"a.svg" is damaged/],
    ['a.svg', '<html><script>1</script></html>', /"a.svg" is damaged/],
    ['a.svg', gzipSync(drawing()), /"a.svg" is damaged/],
    ['IMG_1.HEIC', 'x', /where it was taken. Save it as a JPEG/],
  ])('%s, which is unfit (%#), is refused by name', async (name, content, message) => {
    await expect(describeIt(saved(name, content))).rejects.toThrow(message);
  });
});

describe('a download', () => {
  test.each([false, true])(
    'keeps the pixels of a JPEG (progressive: %s), and nothing after them',
    async (progressive) => {
      const original = await photograph().jpeg({ progressive }).toBuffer();
      const asset = await describeDownload(saved('a.JPEG', Buffer.concat([original, Buffer.from(place)])));
      const bytes = await published(asset);
      expect(bytes.includes(place)).toBe(false);
      expect(await sharp(bytes).raw().toBuffer()).toEqual(await sharp(original).raw().toBuffer());
      expect(asset).toMatchObject({ name: 'a.jpg', mediaType: 'image/jpeg', size: bytes.length });
    },
  );

  test.each([false, true])(
    'keeps the pixels of a WebP (lossless: %s), and nothing after them',
    async (lossless) => {
      const original = await photograph().ensureAlpha(0.5).webp({ lossless }).toBuffer();
      const bytes = await published(
        await describeDownload(saved('a.webp', Buffer.concat([original, Buffer.from(place)]))),
      );
      expect(bytes.includes(place)).toBe(false);
      expect(await sharp(bytes).raw().toBuffer()).toEqual(await sharp(original).raw().toBuffer());
    },
  );

  test('that is a TIFF has a copy that browsers show', async () => {
    const asset = await describeDownload(saved('map.tif', await photograph().tiff().toBuffer()));
    expect(await sharp(await published(asset)).metadata()).toMatchObject({
      format: 'tiff',
      size: asset.size,
    });
    expect((await sharp(await published(asset, viewableCopy(asset))).metadata()).format).toBe('webp');
  });

  test('that is a TIFF keeps the scale that it prints at', async () => {
    const scan = await photograph()
      .tiff({ xres: 300 / 25.4, yres: 300 / 25.4 })
      .toBuffer();
    const bytes = await published(await describeDownload(saved('map.tif', scan)));
    expect((await sharp(bytes).metadata()).density).toBe(300);
  });

  test('that is a TIFF of two pages keeps both', async () => {
    const sheet = await photograph().png().toBuffer();
    const tiff = await sharp([sheet, sheet], { join: { animated: true } })
      .tiff()
      .toBuffer();
    const bytes = await published(await describeDownload(saved('map.tif', tiff)));
    expect(await sharp(bytes).metadata()).toMatchObject({ pages: 2, height: 40 });
  });

  test('that is a document is published as it is', async () => {
    const asset = await describeDownload(saved('The Barrow.PDF', '%PDF-1.4'.padEnd(1500)));
    expect([asset.name, typeAndSize(asset, english)]).toEqual(['the-barrow.pdf', 'PDF, 2 kB']);
    expect((await published(asset)).toString()).toBe('%PDF-1.4'.padEnd(1500));
  });

  test.each(['a.html', 'a.xhtml', 'a.xml', 'a.svgz', 'a.js', 'a.php', 'a.unheard', 'a'])(
    '%s is zipped, so that it never runs on the site',
    async (name) => {
      const asset = await describeDownload(saved(name, '<script>1</script>'));
      const zip = await published(asset);
      expect(asset).toMatchObject({ name: 'a.zip', size: zip.length });
      expect(Buffer.from(unzipSync(zip)[name]).toString()).toBe('<script>1</script>');
    },
  );

  test('past the limit is refused unread', async () => {
    const source = saved('session.mp4', '');
    truncateSync(source, 600e6);
    await expect(describeDownload(source)).rejects.toThrow('is 600 MB, and the limit is 500 MB');
  });

  test('has its size in words', () => {
    const words = [1, 999, 1000, 999_499, 999_500, 1_440_000, 25_400_000].map((bytes) => sizeInWords(bytes));
    expect(words).toEqual(['1 byte', '999 bytes', '1 kB', '999 kB', '1 MB', '1.4 MB', '25 MB']);
  });
});

describe('an SVG', () => {
  async function cleaned(inside: string) {
    return (await published(await describeAsset(saved('a.svg', drawing(inside))))).toString();
  }
  const box = 'width="9" height="9"';

  test.each([
    '<!-- LEAK -->',
    '<metadata>LEAK</metadata><desc>LEAK</desc><title>LEAK</title>',
    `<g xmlns:ink="urn:LEAK" ink:label="LEAK" data-name="LEAK" id="LEAK" content="LEAK"><rect ${box}/></g>`,
    `<style>rect{fill:red}</style><g id="LEAK"><rect ${box}/></g>`,
    '<g style="display:none"><text>LEAK</text></g>',
    '<style>.off{display:none}</style><g class="off"><text>LEAK</text></g>',
    '<g opacity="0"><text>LEAK</text></g>',
    '<g visibility="hidden"><text>LEAK</text></g>',
    '<defs><g id="spare"><text>LEAK</text></g></defs>',
    '<script>LEAK</script><s:script xmlns:s="http://www.w3.org/2000/svg">LEAK</s:script>',
    `<rect ${box} onclick="LEAK" ONLOAD="LEAK"/>`,
    `<a xlink:href="javascript:LEAK"><set attributeName="href" to="javascript:LEAK"/><rect ${box}/></a>`,
    '<foreignObject><iframe xmlns="http://www.w3.org/1999/xhtml" srcdoc="LEAK"/></foreignObject>',
    `<g display="none"><image ${box} href="LEAK.png"/><flowRoot><flowPara>LEAK</flowPara></flowRoot></g>`,
    '<g display="none"><animate attributeName="opacity" to="1"/><text>LEAK</text></g>',
    '<flowRoot id="LEAK"><flowPara/></flowRoot>',
    '<filter id="f"><feImage href="https://LEAK.invalid/a.png"/></filter><text filter="url(#f)">a</text>',
    `<rect ${box} fill="url(//LEAK.invalid/#a)" style="cursor:URL( 'https://LEAK.invalid/' )"/>`,
    '<style>@import "https://LEAK.invalid/a;b"; /* LEAK */ @font-face{src:url(https://LEAK.invalid/)}</style>',
    `<image ${box} href="data:image/svg+xml;base64,${btoa(drawing('<!-- LEAK -->'))}"/>`,
    '<?xml-stylesheet href="LEAK.css"?>',
  ])('loses %s', async (inside) => {
    const svg = await cleaned(`${inside}<text>Mill</text>`);
    expect(svg.replace(/(?<=base64,)[^"]+/, atob)).not.toContain('LEAK');
    expect(svg).toContain('<text>Mill</text>');
  });

  test.each([
    [`<image ${box} xlink:href="scan.png"/>`, 'links to a picture'],
    [`<image ${box} href="https://example.invalid/a.png"/>`, 'links to a picture'],
    ['<use href="../symbols.svg#a"/>', 'links to a picture'],
    [`<image ${box} href="data:image/bmp;base64,Qk0="/>`, 'holds a picture in an unusual format'],
    ['<flowRoot><flowPara>Mill</flowPara></flowRoot>', 'has flowed text'],
  ])('that would be published without its %s is refused', async (inside, cause) => {
    await expect(cleaned(inside)).rejects.toThrow(`"a.svg" ${cause}`);
  });

  test.each([
    '<text opacity="0"><animate attributeName="opacity" to="1" dur="1s"/>Mill</text>',
    '<g style="display:none"><set attributeName="display" to="inline" begin="1s"/><text>Mill</text></g>',
  ])('keeps what an animation brings into view: %s', async (inside) => {
    expect(await cleaned(inside)).toContain(inside);
  });

  test('looks the same as before', async () => {
    const inside = `<style>#sea{fill:url(#deep)} .road{stroke:#800}</style>
      <defs><linearGradient id="deep"><stop stop-color="navy"/><stop offset="1" stop-color="aqua"/></linearGradient>
      <circle id="town" r="3"/></defs><rect id="sea" width="40" height="20"/>
      <a href="https://example.invalid/"><path class="road" d="M0 0L40 20"/></a><use xlink:href="#town" x="9" y="9"/>`;
    const pixels = (svg: string) => sharp(Buffer.from(svg)).raw().toBuffer();
    expect(await pixels(await cleaned(inside))).toEqual(await pixels(drawing(inside)));
  });

  test('keeps the spaces in the labels of a diagram', async () => {
    const label = '<div xmlns="http://www.w3.org/1999/xhtml">The <b>old</b> mill</div>';
    expect(await cleaned(`<foreignObject ${box}>${label}</foreignObject>`)).toContain(label);
  });

  test('keeps a photograph inside it, less the metadata', async () => {
    const base64 = (await photograph().jpeg().toBuffer()).toString('base64').replace(/.{76}/g, '$&&#10;');
    const svg = await cleaned(`<image ${box} href="data:image/jpeg;base64,${base64}"/>`);
    const inner = Buffer.from(/base64,([^"]+)/.exec(svg)![1], 'base64');
    expect(inner.includes(place)).toBe(false);
    expect((await sharp(inner).metadata()).width).toBe(60);
  });
});

test.each(['png', 'jpeg'] as const)(
  'half a %s is refused, but not one with more after its end',
  async (format) => {
    const whole = await photograph(1200, 800).toFormat(format).toBuffer();
    const folder = tempFolder();
    const half = whole.subarray(0, Math.floor(whole.length * 0.6));
    writeFiles(folder, {
      [`half.${format}`]: half,
      [`more.${format}`]: Buffer.concat([whole, Buffer.from('a film')]),
    });
    await expect(describeAsset(join(folder, `half.${format}`))).rejects.toThrow('is cut short');
    expect((await describeAsset(join(folder, `more.${format}`))).picture?.width).toBe(1200);
  },
);
