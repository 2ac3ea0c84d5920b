import { optimize, type PluginConfig, type XastElement, type XastParent } from 'svgo';
import { isMarkup } from '../file-types.ts';
import { withoutMetadata } from '../raster.ts';
import { keepOnlyTheDrawing } from './drawing.ts';
import { dropHidden } from './hidden.ts';
import { dropUnusedIds } from './ids.ts';
import { refusingLosses } from './losses.ts';
import { dropUnseenWords } from './unseen-words.ts';

const embeddedPicture = /(?<=data:image\/(?:png|jpe?g|gif|webp|svg\+xml);base64,)([\w+/=\s]*)/i;

const undrawn = /^(?:defs|symbol|style|title|desc|metadata|filter|mask|clipPath|pattern|marker|\w+Gradient)$/;

/** Stands for a space between the words of an HTML label, which svgo would trim. */
const keptSpace = '\ufdd0';

/** What a reader sees of an SVG and no more: no comments, hidden layers, editor's data, scripts or requests. */
export async function cleanSvg(bytes: Buffer): Promise<Buffer> {
  const source = readSvg(bytes);
  const cleaning = refusingLosses([keepOnlyTheDrawing, ...dropHidden(), dropUnusedIds, 'removeUselessDefs']);
  return finish(optimize(source, { plugins: [dropUnseenWords(source), ...cleaning] }).data);
}

/** For an SVG that may be an icon set or a page of its own, and so keeps its ids, links and scripts. */
export async function cleanPublicSvg(bytes: Buffer): Promise<Buffer> {
  const source = readSvg(bytes);
  let hasDrawing = false;
  const noteDrawing = (element: XastElement, parent: XastParent): void => {
    hasDrawing ||= parent.type === 'element' && parent.name === 'svg' && !undrawn.test(element.name);
  };
  const untouched = optimize(source, {
    plugins: ['removeXMLProcInst', { name: 'noteDrawing', fn: () => ({ element: { enter: noteDrawing } }) }],
  }).data.replaceAll(keptSpace, ' ');

  const plugins: PluginConfig[] = [];
  // What is hidden in an interactive drawing is there to be shown, and so are the parts of an icon set.
  if (!/<script|:(hover|target|focus)/.test(source)) {
    plugins.push(dropUnseenWords(source));
    if (hasDrawing) plugins.push('removeTitle', { name: 'removeDesc', params: { removeAny: true } });
    if (hasDrawing && !source.includes('@keyframes')) plugins.push(...dropHidden());
  }
  plugins.push('removeComments', 'removeMetadata', 'removeEditorsNSData', 'removeXMLProcInst');
  const cleaned = await finish(optimize(source, { plugins }).data);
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
  return Buffer.from(await withCleanPictures(svg.replaceAll(keptSpace, ' ')));
}

/** Cleans each picture that is written out in a text, as a `data:` address. */
export async function withCleanPictures(text: string): Promise<string> {
  const parts = text.split(embeddedPicture);
  return (await Promise.all(parts.map((part, index) => (index % 2 ? cleanEmbedded(part) : part)))).join('');
}

async function cleanEmbedded(base64: string): Promise<string> {
  const bytes = Buffer.from(base64, 'base64');
  return (await (isMarkup(bytes) ? cleanSvg(bytes) : withoutMetadata(bytes))).toString('base64');
}
