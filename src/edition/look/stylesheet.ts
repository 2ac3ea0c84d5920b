import { readFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { unescape } from 'node:querystring';
import type { AtRule, Declaration } from 'postcss';
import valueParser, { type Node } from 'postcss-value-parser';
import type { Address } from '../../base/address.ts';
import { Refusal, type Place } from '../../base/problems.ts';
import { untilChanged } from '../../campaign/files.ts';
import type { Stylesheet } from '../../campaign/page.ts';
import type { Report } from '../entry.ts';
import { addressStem } from '../media/address.ts';
import { isPicture } from '../media/file-types.ts';
import type { MediaFile } from '../media/model.ts';
import type { OwnColours } from './colours.ts';
import type { Look } from './model.ts';
import { takeOwnColours } from './own-colours.ts';
import { parseStylesheet, placeOf } from './parse-stylesheet.ts';
import { describeShown, type ReadFile } from './pictures.ts';

interface Published {
  colours?: OwnColours;
  /** Missing if the stylesheet says nothing but its colours. */
  published?: Look['stylesheet'];
  files: MediaFile[];
}

/** `theme.css` without its comments, and the pictures and fonts that it names. */
export async function publishStylesheet(
  source: Stylesheet,
  read: ReadFile,
  report: Report,
): Promise<Published | undefined> {
  const root = parseStylesheet(source, report);
  if (!root) return undefined;
  const colours = takeOwnColours(root, source.file, report);
  const files: MediaFile[] = [];

  async function publish(url: string, place: Place): Promise<string> {
    if (url.startsWith('#')) return url;
    if (/^data:/i.test(url)) {
      const { withCleanPictures } = await import('../media/svg/index.ts');
      return withCleanPictures(url).catch(() => {
        report(place, 'The picture that is written out here is damaged.', 'Use a file, or take this out.');
        return '';
      });
    }
    const [, name = '', fragment = ''] = /^([^?#]*)[^#]*(#[\w-]+$)?/.exec(url)!;
    const file = await read(unescape(name.replaceAll('\\ ', ' ')), place, describeUsed);
    if (!file) return '';
    files.push(file);
    return `../../${encodeURI(file.address.slice(1))}${fragment}`;
  }

  const declarations: Declaration[] = [];
  root.walkDecls((declaration) => void declarations.push(declaration));
  const fonts = new Map<unknown, Address>();
  for (const declaration of declarations) {
    const value = valueParser(declaration.value);
    const first = files.length;
    for (const node of urlsIn(value))
      node.value = await publish(node.value, placeOf(declaration, source.file));
    declaration.value = String(value);
    if (declaration.prop === 'src' && files[first]) fonts.set(declaration.parent, files[first].address);
  }
  // Emphasis follows the GM's own prose font, unless it has one of its own.
  const prose = declarations.findLast(({ prop }) => prop === '--serif');
  if (!declarations.some(({ prop }) => prop === '--italic'))
    prose?.cloneAfter({ prop: '--italic', value: 'var(--serif)' });
  root.walkAtRules(/^font-face$/i, neverDelay);

  if (declarations.length === 0) return { colours, files };
  const css = `@charset "utf-8";${root.toString()}`;
  const address = `${addressStem(source.file, Buffer.from(css))}.css`;
  const sheet = { address, content: async () => css };
  return { colours, published: { address, fonts: [...fonts.values()] }, files: [sheet, ...files] };
}

/** Each address in a value: within `url()`, or as a string in `image-set()`. */
function urlsIn(value: valueParser.ParsedValue): Node[] {
  const urls: Node[] = [];
  value.walk((node) => {
    if (node.type !== 'function') return;
    if (/^url$/i.test(node.value)) urls.push(...node.nodes.slice(0, 1));
    if (/image-set$/i.test(node.value)) urls.push(...node.nodes.filter(({ type }) => type === 'string'));
  });
  return urls;
}

function neverDelay(face: AtRule): void {
  if (face.nodes && !face.some((node) => node.type === 'decl' && node.prop === 'font-display'))
    face.append({ prop: 'font-display', value: 'optional' });
}

const describeUsed = untilChanged(async (root, file): Promise<MediaFile> => {
  if (isPicture(file)) {
    const { files, src } = await describeShown(root, file);
    return files.find(({ address }) => address === src)!;
  }
  const ending = posix.extname(file).toLowerCase();
  const bytes = /^\.(woff2?|[ot]tf)$/.test(ending) && (await readFile(join(root, file)));
  if (!bytes || !/^(wOF[F2]|OTTO|true|\0.\0\0)/.test(bytes.toString('latin1', 0, 4)))
    throw new Refusal(`"${posix.basename(file)}" is neither a picture nor a font.`);
  return { address: addressStem(file, bytes) + ending, content: async () => bytes };
});
