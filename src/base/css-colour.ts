import { parse, type Color } from 'culori';

export function parseColour(css: string): Color | undefined {
  try {
    return parse(css.trim().toLowerCase());
  } catch {
    // The parser throws at some things that are no colour, such as `rgb(1a)`.
    return undefined;
  }
}
