import { pad } from './wrap.ts';

/** Lines in a box of `width` columns, as a handout or a stat block stands apart on the site. */
export function framed(width: number, fill: (room: number) => string[]): string[] {
  const room = Math.max(width - 4, 1);
  const edge = `+${'-'.repeat(room + 2)}+`;
  return [edge, ...fill(room).map((line) => `| ${pad(line, room)} |`), edge];
}
