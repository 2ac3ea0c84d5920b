import stringWidth from 'string-width';

/** Lines in a box of `width` columns, as a handout or a stat block stands apart on the site. */
export function framed(width: number, fill: (room: number) => string[]): string[] {
  const room = Math.max(width - 4, 1);
  const edge = `+${'-'.repeat(room + 2)}+`;
  const padded = (line: string): string => line + ' '.repeat(Math.max(room - stringWidth(line), 0));
  return [edge, ...fill(room).map((line) => `| ${padded(line)} |`), edge];
}
