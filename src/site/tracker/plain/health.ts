import type { Fight, Figure } from './fight.ts';

/** A figure's damage with these points more. It stops at full health and, in most games, at 0 hit points. */
export function damageOf({ hitPoints, damage }: Figure, { goesBelowZero }: Fight, points = 0): number {
  const most = goesBelowZero ? Infinity : (hitPoints ?? Infinity);
  return Math.max(0, Math.min(Math.min(damage, most) + points, most));
}
