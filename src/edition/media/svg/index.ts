import { optimize } from 'svgo';
import { isMarkup } from '../file-types.ts';
import { withoutMetadata } from '../raster.ts';
import { keepOnlyTheDrawing } from './drawing.ts';
import { dropHidden } from './hidden.ts';
import { dropUnusedIds } from './ids.ts';
import { refusingLosses } from './losses.ts';
import { dropUnseenWords } from './unseen-words.ts';

const embeddedPicture = /(?<=data:image\/(?:png|jpe?g|gif|webp|svg\+xml);base64,)([\w+/=\s]*)/i;

/** Stands for a space between the words of an HTML label, which svgo would trim. */
const keptSpace = '\ufdd0';

/** What a reader sees of an SVG and no more: no comments, hidden layers, editor's data, scripts or requests. */
export async function cleanSvg(bytes: Buffer): Promise<Buffer> {
  const source = readSvg(bytes);
  const cleaning = refusingLosses([keepOnlyTheDrawing, ...dropHidden(), dropUnusedIds, 'removeUselessDefs']);
  return finish(optimize(source, { plugins: [dropUnseenWords(source), ...cleaning] }).data);
}

/** For an SVG that may be an icon set or a page of its own: only unseen words, comments and editors' data go. */
export async function cleanPublicSvg(bytes: Buffer): Promise<Buffer> {
  const source = readSvg(bytes);
  // What is hidden in an interactive drawing is there to be shown.
  const unseen = /<script|:(hover|target|focus)/.test(source) ? [] : [dropUnseenWords(source)];
  const { data } = optimize(source, {
    plugins: [...unseen, 'removeComments', 'removeMetadata', 'removeEditorsNSData', 'removeXMLProcInst'],
  });
  const cleaned = await finish(data);
  const untouched = optimize(source, { plugins: ['removeXMLProcInst'] }).data.replaceAll(keptSpace, ' ');
  return cleaned.toString() === untouched ? bytes : cleaned;
}

function readSvg(bytes: Buffer): string {
  const encoding = /^<\?xml[^>]*encoding=["'](iso-8859-\d+|windows-\d+)/i.exec(
    bytes.toString('latin1', 0, 100),
  )?.[1];
  return new TextDecoder(encoding, { fatal: true })
    .decode(bytes)
    .replace(/<foreignObject[^]*?<\/foreignObject>/g, (label) =>
      label.replace(/(?<=>)\s|\s(?=<)/g, keptSpace),
    );
}

/** Puts the labels' spaces back, and cleans the pictures that the drawing holds. */
async function finish(svg: string): Promise<Buffer> {
  const parts = svg.replaceAll(keptSpace, ' ').split(embeddedPicture);
  const cleaned = await Promise.all(parts.map((part, index) => (index % 2 ? cleanEmbedded(part) : part)));
  return Buffer.from(cleaned.join(''));
}

async function cleanEmbedded(base64: string): Promise<string> {
  const bytes = Buffer.from(base64, 'base64');
  return (await (isMarkup(bytes) ? cleanSvg(bytes) : withoutMetadata(bytes))).toString('base64');
}
