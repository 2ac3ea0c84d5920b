import { unescape } from 'node:querystring';
import { type CustomPlugin, optimize, type XastChild, type XastElement } from 'svgo';
import { isMarkup } from './file-types.ts';
import { withoutMetadata } from './raster.ts';

const drawing = `svg g a defs symbol use switch view style image path rect circle ellipse line polyline polygon text
  tspan textPath marker pattern mask clipPath linearGradient radialGradient stop filter animate animateMotion
  animateTransform mpath set`;
/** Diagram editors write their labels as HTML. */
const labels =
  'foreignObject div span p br b i u s em strong font sub sup ul ol li h1 h2 h3 table tbody tr td th';
const keptElements = new Set(`${drawing} ${labels}`.split(/\s+/));

const embeddedPicture = /(?<=data:image\/(?:png|jpe?g|gif|webp|svg\+xml);base64,)([\w+/=\s]*)/i;

function isOwn(address: string): boolean {
  return /^(#|data:(font\/|application\/(x-)?font|image\/(png|jpe?g|gif|webp|svg\+xml);base64,))/i.test(
    address,
  );
}

/** Whatever is cut leaves something in its place, so that no two remnants join into a new request. */
function safeCss(css: string): string {
  return css
    .replace(/\\|\/\*[^]*?(\*\/|$)/g, ' ')
    .replace(/@import\s*(url\([^)]*\)|"[^"]*"|'[^']*')?[^;]*;?/gi, ' ')
    .replace(/(image-set|image|src)\(/gi, 'none(')
    .replace(/url\(\s*['"]?([^)]*)\)?/gi, (whole, address: string) =>
      isOwn(address) && !address.includes('(') ? whole : 'none',
    );
}

function keepsAttribute(name: string, value: string): boolean {
  if (name === 'href' || name === 'xlink:href') return isOwn(value);
  if (name.includes(':')) return name === 'xmlns:xlink' || name === 'xml:space';
  return !/^(on|data-|content$|ping$|background$)/i.test(name);
}

function keeps(node: XastChild): boolean {
  if (node.type !== 'element') return node.type === 'text' || node.type === 'cdata';
  node.name = node.name.replace(/^svg:/, '');
  const animatesCode = /^\s*on|href/i.test(node.attributes.attributeName ?? '');
  return (keptElements.has(node.name) || /^fe[A-Z]\w+$/.test(node.name)) && !animatesCode;
}

function textOf(node: XastChild): string {
  return 'value' in node ? node.value : '';
}

function tidy(element: XastElement): void {
  const kept = Object.entries(element.attributes).filter(([name, value]) => keepsAttribute(name, value));
  element.attributes = Object.fromEntries(kept.map(([name, value]) => [name, safeCss(value)]));
  element.children = element.children.filter(keeps);
  if (element.name !== 'style') return;
  const css = element.children.map(textOf).join('');
  element.children = [{ type: 'text', value: safeCss(css) }];
}

/** Names what may stay: svgo's own plugins name what goes, and let through whatever they don't know. */
const keepOnlyTheDrawing: CustomPlugin = {
  name: 'keepOnlyTheDrawing',
  fn: () => ({
    root: {
      enter(root) {
        root.children = root.children.filter(keeps);
        const svg = root.children[0];
        if (svg?.type !== 'element') return;
        svg.attributes.xmlns = 'http://www.w3.org/2000/svg';
        svg.attributes['xmlns:xlink'] = 'http://www.w3.org/1999/xlink';
      },
    },
    element: { enter: tidy },
  }),
};

/** Editors name an id after its layer. svgo's own plugin leaves them all when there is a style sheet. */
const dropUnusedIds: CustomPlugin = {
  name: 'dropUnusedIds',
  fn() {
    const named: XastElement[] = [];
    const used = new Set<string>();
    return {
      element: {
        enter(element) {
          const { id, begin = '', end = '', ...others } = element.attributes;
          if (id !== undefined) named.push(element);
          const css = element.name === 'style' ? element.children.map(textOf) : [];
          const references = [...Object.values(others), ...css].join(' ').match(/#[^#)'"]*/g) ?? [];
          for (const reference of references) used.add(unescape(reference.slice(1)).trim());
          for (const word of [...references, begin, end].join(' ').split(/[^\p{L}\p{N}_-]+/u)) used.add(word);
        },
      },
      root: {
        exit() {
          for (const { attributes } of named) if (!used.has(attributes.id ?? '')) delete attributes.id;
        },
      },
    };
  },
};

/** Stands for a space between the words of an HTML label, which svgo would trim. */
const keptSpace = '\ufdd0';

/** What a reader sees of an SVG and no more: no comments, hidden layers, editor's data, scripts or requests. */
export async function cleanSvg(bytes: Buffer): Promise<Buffer> {
  const encoding = /^<\?xml[^>]*encoding=["'](iso-8859-\d+|windows-\d+)/i.exec(
    bytes.toString('latin1', 0, 100),
  )?.[1];
  const source = new TextDecoder(encoding, { fatal: true })
    .decode(bytes)
    .replace(/<foreignObject[^]*?<\/foreignObject>/g, (label) =>
      label.replace(/(?<=>)\s|\s(?=<)/g, keptSpace),
    );
  const { data } = optimize(source, {
    plugins: [keepOnlyTheDrawing, 'removeHiddenElems', dropUnusedIds, 'removeUselessDefs'],
  });
  const parts = data.replaceAll(keptSpace, ' ').split(embeddedPicture);
  const cleaned = await Promise.all(parts.map((part, index) => (index % 2 ? cleanEmbedded(part) : part)));
  return Buffer.from(cleaned.join(''));
}

async function cleanEmbedded(base64: string): Promise<string> {
  const bytes = Buffer.from(base64, 'base64');
  return (await (isMarkup(bytes) ? cleanSvg(bytes) : withoutMetadata(bytes))).toString('base64');
}
