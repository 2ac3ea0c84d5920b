import { lengthOf } from './geometry.ts';

const faintest = 0.02;

export function opacityOf(text: string | undefined): number {
  return lengthOf(text, 1, 1) ?? 1;
}

function alphaOf(paint: string): number {
  if (/^(none|transparent|#\w{3}0|#\w{6}00)$/i.test(paint.trim())) return 0;
  return opacityOf(/^(?:rgb|hsl)a?\((?:[^,/]*\/|(?:[^,]*,){3})(.*)\)/i.exec(paint)?.[1]);
}

/** Whether words leave no mark. Those of an HTML label are drawn in `color`, and others in `fill` and `stroke`. */
export function isTransparent(style: Record<string, string>, opacity: number, isHtml: boolean): boolean {
  const { color = 'black', fill = 'black', stroke = 'none', visibility = '' } = style;
  const ink = (paint: string, own?: string): number =>
    alphaOf(/^currentcolor$/i.test(paint) ? color : paint) * opacityOf(own);
  const strongest = isHtml
    ? ink(color)
    : Math.max(ink(fill, style['fill-opacity']), ink(stroke, style['stroke-opacity']));
  return strongest * opacity <= faintest || /hidden|collapse/.test(visibility);
}
