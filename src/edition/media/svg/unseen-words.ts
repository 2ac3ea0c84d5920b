import { type CustomPlugin, optimize, type XastElement } from 'svgo';
import { applyToPoints, identity, type Matrix } from 'transformation-matrix';
import { textOf } from './drawing.ts';
import { type Box, lengthOf, matrixWithin, viewOf } from './geometry.ts';
import { isTransparent, opacityOf } from './paint.ts';

/** What an element gets from those around it. */
interface Inherited {
  /** To the coordinates of the whole drawing. Missing where it can't be known. */
  matrix?: Matrix;
  style: Record<string, string>;
  opacity: number;
  fontSize: number;
}

/** Where the next letter goes. Fonts differ, so its x is known only to lie between two values. */
interface Pen {
  least: number;
  most: number;
  y: number;
  /** How many letters the whole text has. */
  letters: number;
}

const inherited =
  'fill stroke fill-opacity stroke-opacity color visibility text-anchor direction writing-mode'.split(' ');
/** What is drawn somewhere else, and perhaps in another colour. */
const template = /^(defs|symbol|marker|pattern|mask|clipPath|style)$/;
/** The narrowest and the widest that letters are on average, as parts of the font's size. */
const [narrow, wide] = [0.3, 0.65];

/** The elements of a drawing whose own words can't be seen. Those with a `reused` id also show elsewhere. */
function findUnseen(svg: XastElement, reused: Set<string>): Set<XastElement> {
  const unseen = new Set<XastElement>();
  const { frame } = viewOf(svg);
  const [across, down] = frame ? [frame[2] - frame[0], frame[3] - frame[1]] : [NaN, NaN];

  function isOffEdge([left, top, right, bottom]: Box, matrix?: Matrix): boolean {
    if (!frame || !matrix) return false;
    const corners = applyToPoints(
      matrix,
      [left, right].flatMap((x) => [top, bottom].map((y) => ({ x, y }))),
    );
    return (
      corners.every(({ x }) => x < frame[0]) ||
      corners.every(({ y }) => y < frame[1]) ||
      corners.every(({ x }) => x > frame[2]) ||
      corners.every(({ y }) => y > frame[3])
    );
  }

  /** The room that a run of letters may take. It moves the pen past them. */
  function write(words: string, pen: Pen, { style, fontSize }: Inherited): Box {
    const widest = (/[\u2E80-\uFFFF]/.test(words) ? 1 : wide) * fontSize;
    const runsBack = /middle|end/.test(style['text-anchor'] ?? '') || style.direction === 'rtl';
    const back = runsBack ? pen.letters * widest * (style['text-anchor'] === 'middle' ? 0.5 : 1) : 0;
    const tall = /^(tb|vertical)/.test(style['writing-mode'] ?? '') ? pen.letters * fontSize : fontSize;
    const left = pen.least - back;
    pen.least += words.length * narrow * fontSize;
    pen.most += words.length * widest;
    return [left, pen.y - tall, pen.most, pen.y + tall];
  }

  function visit(element: XastElement, outer: Inherited, pen: Pen | undefined, isHtml: boolean): void {
    const { name, attributes, children } = element;
    const moves = children.some((child) => child.type === 'element' && /^(animate|set$)/.test(child.name));
    if (template.test(name) || reused.has(attributes.id ?? '') || moves) return;
    const own = inherited.filter((key) => (attributes[key] ?? 'inherit') !== 'inherit');
    const size =
      attributes['font-size'] ?? /\bfont:[^;]*?([\d.]+(?:px|pt|r?em|%))/.exec(attributes.style ?? '')?.[1];
    const here: Inherited = {
      matrix: outer.matrix && matrixWithin(outer.matrix, element, element === svg),
      style: { ...outer.style, ...Object.fromEntries(own.map((key) => [key, attributes[key]!])) },
      opacity: attributes.display === 'none' ? 0 : outer.opacity * opacityOf(attributes.opacity),
      fontSize: lengthOf(size, outer.fontSize, outer.fontSize) ?? outer.fontSize,
    };
    const [x, dx, width] = ['x', 'dx', 'width'].map((key) =>
      lengthOf(attributes[key], here.fontSize, across),
    );
    const [y, dy, height] = ['y', 'dy', 'height'].map((key) =>
      lengthOf(attributes[key], here.fontSize, down),
    );
    if (name === 'foreignObject') {
      isHtml = true;
      if (isOffEdge([x ?? 0, y ?? 0, (x ?? 0) + (width ?? 0), (y ?? 0) + (height ?? 0)], here.matrix))
        here.opacity = 0;
    }
    if (name === 'text') pen = { least: 0, most: 0, y: 0, letters: textOf(element).trim().length };
    if (pen) {
      pen.least = (x ?? pen.least) + (dx ?? 0);
      // Programs that place each letter give a list of places.
      pen.most =
        Math.max(
          x ?? pen.most,
          Number(
            attributes.x
              ?.trim()
              .split(/[\s,]+/)
              .at(-1),
          ) || -Infinity,
        ) + (dx ?? 0);
      pen.y = (y ?? pen.y) + (dy ?? 0);
    }

    let isSeen = false;
    for (const child of children) {
      if (child.type === 'element') visit(child, here, pen, isHtml);
      else if ((child.type === 'text' || child.type === 'cdata') && child.value.trim()) {
        const isOff = pen && isOffEdge(write(child.value.trim(), pen, here), here.matrix);
        isSeen ||= !isOff && here.fontSize > 0 && !isTransparent(here.style, here.opacity, isHtml);
        if (isSeen) unseen.delete(element);
        else unseen.add(element);
      }
    }
  }
  visit(svg, { matrix: identity(), style: {}, opacity: 1, fontSize: 16 }, undefined, false);
  return unseen;
}

/**
 * A plug-in that drops the words of this drawing that are transparent or off its edge. It must run first. They are
 * found on a copy, in which each style sheet's rules have become attributes.
 */
export function dropUnseenWords(source: string): CustomPlugin {
  const numbers = new Map<XastElement, number>();
  const reused = new Set<string>();
  const unseen = new Set<number | undefined>();
  function count(element: XastElement): void {
    element.name = element.name.replace(/^svg:/, '');
    numbers.set(element, numbers.size);
    if (element.name === 'use')
      reused.add((element.attributes.href ?? element.attributes['xlink:href'] ?? '#?').slice(1));
  }
  function judge(svg: XastElement): void {
    if (numbers.get(svg) === 0)
      for (const element of findUnseen(svg, reused)) unseen.add(numbers.get(element));
  }
  if (/<(svg:)?(text|foreignObject)\b/.test(source)) {
    optimize(source, {
      plugins: [
        { name: 'count', fn: () => ({ element: { enter: count } }) },
        { name: 'inlineStyles', params: { onlyMatchedOnce: false } },
        'convertStyleToAttrs',
        { name: 'judge', fn: () => ({ element: { enter: judge } }) },
      ],
    });
  }
  let next = 0;
  function drop(element: XastElement): void {
    if (unseen.has(next++)) element.children = element.children.filter(({ type }) => type === 'element');
  }
  return { name: 'dropUnseenWords', fn: () => ({ element: { enter: drop } }) };
}
