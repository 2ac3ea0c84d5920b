import type { Element, Root } from 'hast';
import { visit } from 'unist-util-visit';
import { coloursWithin, isFaint, type Colours } from '../../../campaign/dialect/html/unreadable.ts';
import { judgeAttributes, judgeMarkName, strongest } from '../../../language/privacy/index.ts';
import { weights } from '../../patterns.ts';
import { findAll, textOfHtml } from './elements.ts';

/** How text looks, as far as that tells anything of its structure. */
export interface Look extends Colours {
  /** In pixels. */
  size: number;
  /** Underlining counts too, since Markdown has none and typists used it for the same things. */
  bold: boolean;
  italic: boolean;
  font?: string;
}

export type Style = Record<string, string>;

export const plainLook: Look = { size: weights.body, bold: false, italic: false };

const fontSizes = [10, 13, 16, 18.5, 24, 32, 48];
const sizeNames = ['x-small', 'small', 'medium', 'large', 'x-large', 'xx-large'];

/**
 * A function giving each element's own style. Of a style sheet it reads only rules for one class or id, and
 * takes one that hides such a class inside another to hide it everywhere.
 */
export function stylesOf(page: Root): (element: Element) => Style {
  const rules = new Map<string, Style>();
  visit(page, { tagName: 'style' }, (sheet) => {
    const css = (sheet as Element).children.map((child) => ('value' in child ? child.value : '')).join('');
    let depth = 0;
    let selectors = '';
    for (const [, text = '', brace] of css
      .replace(/\/\*[^]*?(?:\*\/|$)|<!--/g, '')
      .matchAll(/([^{}]*)([{}]|$)/g)) {
      if (brace === '{') selectors = depth++ === 0 ? text : '';
      else if (--depth <= 0) {
        depth = 0;
        for (const selector of selectors.split(',')) {
          const steps = selector.trim().split(/[\s>]+/);
          const name = /^\w*([.#][\w-]+)$/.exec(steps.at(-1) ?? '')?.[1];
          const style = declarations(text);
          if (name && (steps.length === 1 || style['display'] === 'none'))
            rules.set(name, { ...rules.get(name), ...style });
        }
      }
    }
  });
  return (element) => {
    const names = [...classesOf(element).map((name) => `.${name}`), `#${element.properties['id']}`];
    const own = declarations(String(element.properties['style'] ?? ''));
    return Object.assign({}, ...names.map((name) => rules.get(name)), own);
  };
}

export function classesOf({ properties }: Element): string[] {
  return Array.isArray(properties['className']) ? properties['className'].map(String) : [];
}

function declarations(css: string): Style {
  const pairs = css.toLowerCase().replaceAll('!important', '').split(';');
  return Object.fromEntries(pairs.map((pair) => pair.split(':', 2).map((part) => part.trim())));
}

export function lookOf({ tagName, properties }: Element, style: Style, around: Look): Look {
  const weight = style['font-weight'];
  const slant = style['font-style'];
  const font = style['font-family'] ?? (tagName === 'font' ? properties['face'] : undefined);
  const [color, text, bgcolor, background] = ['color', 'text', 'bgColor', 'background'].map((name) =>
    properties[name]?.toString(),
  );
  // A link has a colour of its own.
  const outer = properties['href'] ? { paper: around.paper } : around;
  return {
    size: sizeOf(tagName, String(properties['size'] ?? ''), style['font-size'], around.size),
    bold: weight ? /bold|[6-9]00/.test(weight) : around.bold || ['b', 'strong', 'u'].includes(tagName),
    italic: slant ? slant !== 'normal' : around.italic || ['i', 'em', 'cite'].includes(tagName),
    font: font ? String(font).replace(/["']|,.*/g, '') : around.font,
    ...coloursWithin(outer, style, { color, text, bgcolor, background }),
  };
}

function sizeOf(tag: string, attribute: string, css = '', around: number): number {
  const [, amount, unit = ''] = /^([\d.]+)(px|pt|r?em|%)$/.exec(css) ?? [];
  const units: Record<string, number> = {
    px: 1,
    pt: 4 / 3,
    em: around,
    rem: weights.body,
    '%': around / 100,
  };
  if (amount) return Number(amount) * (units[unit] ?? 1);
  if (sizeNames.includes(css)) return fontSizes[sizeNames.indexOf(css)] ?? around;
  if (tag === 'font' && attribute)
    return fontSizes[Math.min(Math.max(parseInt(attribute), 1), 7) - 1] ?? around;
  return around * (tag === 'big' ? 1.2 : tag === 'small' ? 0.83 : 1);
}

export function isHidden(element: Element, style: Style): boolean {
  const isUnseen =
    style['display'] === 'none' ||
    style['visibility'] === 'hidden' ||
    style['opacity'] === '0' ||
    // These show only in a browser that lacks something, or once a script opens them.
    (/^(?:canvas|noscript|noembed|dialog)$/.test(element.tagName) &&
      !element.properties['open'] &&
      /\S/.test(textOfHtml(element)));
  // A part within may set a size and colour of its own, as in an e-mail's layout.
  const setsLook = ({ tagName, properties }: Element): boolean =>
    tagName === 'font' || /(?<!-)color|font-size/.test(String(properties['style']));
  const isTooFaint = isFaint(style) && findAll(element, setsLook).length === 0;
  return isUnseen || isTooFaint || isMarkedPrivate(element) || style['mso-hide'] === 'all';
}

/** By its tag, a class, a title, or an attribute such as `hidden` or Foundry's `data-visibility="gm"`. */
function isMarkedPrivate({ tagName, properties }: Element): boolean {
  const sameAs: Record<string, string> = { label: 'title', type: 'class' };
  const verdicts = Object.entries(properties)
    .filter(([name]) => /^(?:className|title|label|type|data(?!Indent|Node).*)$/.test(name))
    .map(([name, value]) =>
      judgeAttributes({ [sameAs[name] ?? name.replace(/^data/, 'data-')]: [value].flat().join(' ') }),
    );
  return (
    (properties['hidden'] ?? false) !== false ||
    strongest([judgeMarkName(tagName), ...verdicts]) !== 'innocent'
  );
}
