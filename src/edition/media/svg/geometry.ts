import type { XastElement } from 'svgo';
import {
  compose,
  fromDefinition,
  fromTransformAttribute,
  type Matrix,
  scale,
  translate,
} from 'transformation-matrix';

export type Box = [left: number, top: number, right: number, bottom: number];

const pixelsPer: Record<string, number> = { pt: 4 / 3, pc: 16, mm: 96 / 25.4, cm: 96 / 2.54, in: 96 };

/** The first of a list of lengths, in pixels. A percentage is of `whole`. */
export function lengthOf(text: string | undefined, em: number, whole: number): number | undefined {
  const [, number, unit = ''] = /^\s*([-+]?[\d.]+(?:e[-+]?\d+)?)([a-z%]*)/i.exec(text ?? '') ?? [];
  if (number === undefined) return undefined;
  return Number(number) * ({ ...pixelsPer, em, ex: em / 2, rem: 16, '%': whole / 100 }[unit] ?? 1);
}

/** The part of an `<svg>`'s coordinates that shows, and how many pixels a unit of them takes. */
export function viewOf({ attributes }: XastElement): { frame?: Box; zoom: number } {
  const [width, height] = [attributes.width, attributes.height].map(
    (size) => lengthOf(size, 16, NaN) || undefined,
  );
  const [x = 0, y = 0, across = width, down = height] =
    attributes.viewBox
      ?.trim()
      .split(/[\s,]+/)
      .map(Number) ?? [];
  if (!across || !down) return { zoom: 1 };
  if (!width || !height) return { frame: [x, y, x + across, y + down], zoom: 1 };
  // A box of another shape than the picture's leaves margins, in which more shows.
  const zoom = Math.min(width / across, height / down);
  const [beside, above] = [width / zoom - across, height / zoom - down].map((spare) =>
    attributes.preserveAspectRatio ? spare : spare / 2,
  ) as [number, number];
  return { frame: [x - beside, y - above, x + across + beside, y + down + above], zoom };
}

/** From an element's own coordinates to the drawing's. Nothing if that can't be worked out. */
export function matrixWithin(outer: Matrix, element: XastElement, isRoot: boolean): Matrix | undefined {
  const { transform, x, y, style = '' } = element.attributes;
  if (
    element.name === 'textPath' ||
    element.attributes['transform-origin'] ||
    /transform|translate/.test(style)
  )
    return undefined;
  try {
    const steps = transform?.trim() ? fromDefinition(fromTransformAttribute(transform.trim())) : [];
    if (element.name !== 'svg' || isRoot) return compose(outer, ...steps);
    const { frame: [left, top] = [0, 0], zoom } = viewOf(element);
    return compose(
      outer,
      ...steps,
      translate(Number(x ?? 0), Number(y ?? 0)),
      scale(zoom),
      translate(-left, -top),
    );
  } catch {
    // It is written as CSS, with units.
    return undefined;
  }
}
