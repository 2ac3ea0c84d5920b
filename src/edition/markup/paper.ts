import type { Properties } from 'hast';

/** How many letters a printed column holds. */
const columnLetters = 50;

/** Tells the print styles how many letters wide a block is, and whether it needs the width of the page. */
export function widthOnPaper(letters: number, isCrowded = false): Properties {
  return { style: `--letters:${letters}`, dataWide: isCrowded || letters > columnLetters ? '' : undefined };
}
