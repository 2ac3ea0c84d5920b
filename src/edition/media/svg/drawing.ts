import type { CustomPlugin, XastChild, XastElement } from 'svgo';

const drawing = `svg g a defs symbol use switch view style image path rect circle ellipse line polyline polygon text
  tspan textPath marker pattern mask clipPath linearGradient radialGradient stop filter animate animateMotion
  animateTransform mpath set`;
/** Diagram editors write their labels as HTML. */
const labels =
  'foreignObject div span p br b i u s em strong font sub sup ul ol li h1 h2 h3 table tbody tr td th';
const keptElements = new Set(`${drawing} ${labels}`.split(/\s+/));

export function isOwn(address: string): boolean {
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
  return !/^(on|data-|aria-label$|content$|ping$|background$)/i.test(name);
}

function keeps(node: XastChild): boolean {
  if (node.type !== 'element') return node.type === 'text' || node.type === 'cdata';
  node.name = node.name.replace(/^svg:/, '');
  const animatesCode = /^\s*on|href/i.test(node.attributes.attributeName ?? '');
  return (keptElements.has(node.name) || /^fe[A-Z]\w+$/.test(node.name)) && !animatesCode;
}

export function textOf(node: XastChild): string {
  return 'value' in node ? node.value : 'children' in node ? node.children.map(textOf).join('') : '';
}

function tidy(element: XastElement): void {
  const kept = Object.entries(element.attributes).filter(([name, value]) => keepsAttribute(name, value));
  element.attributes = Object.fromEntries(kept.map(([name, value]) => [name, safeCss(value)]));
  element.children = element.children.filter(keeps);
  if (element.name !== 'style') return;
  element.children = [{ type: 'text', value: safeCss(textOf(element)) }];
}

/** Names what may stay: svgo's own plugins name what goes, and let through whatever they don't know. */
export const keepOnlyTheDrawing: CustomPlugin = {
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
