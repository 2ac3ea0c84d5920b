import { t } from '../../language/browser.ts';
import type { Dice } from '../dice-group.ts';
import { playDice, sumOf, type ThrownDice } from '../dice-throw.ts';
import { plainFigures } from '../read-number.ts';
import { EvaluationError, valueOrError } from '../value.ts';

/** What a player's real dice come to. */
export interface TypedDice {
  /** Each die that was read, as `writeFace` gives it. */
  written: string[];
  /** One for each handful, once all the dice have been given. */
  thrown?: ThrownDice[];
  /** While dice are owed, the faces that the next can show. */
  next?: string[];
  problem?: string;
}

const gap = String.raw`[\s,;./|]*`;
const gapOrPlus = String.raw`${gap}(?:\+${gap})?`;
const facePatterns = {
  fate: new RegExp(String.raw`^${gap}([-+]?1(?!\d)|[-+0])`),
  d66: new RegExp(String.raw`^${gapOrPlus}(\d ?\d)`),
  numbered: new RegExp(String.raw`^${gapOrPlus}(\d+)`),
};
const nothingMore = new RegExp(`^${gap}$`);

export function writeFace(face: number, { rules }: Dice): string {
  return rules?.die === 'fate' ? ('−0+'[face + 1] as string) : String(face);
}

/** Reads dice in the order thrown: a handful, then its rerolls and explosions, then the next handful. */
export function readTypedDice(text: string, handfuls: Dice[]): TypedDice {
  const typed: TypedDice = { written: [] };
  let rest = plainFigures(text);
  const play = (handful: Dice, place: number): ThrownDice =>
    playDice(handful, (faces, owed) => {
      const all = (): string[] => faces.map((face) => writeFace(face, handful));
      if (nothingMore.test(rest)) {
        typed.next = all();
        const count = owed + sumOf(handfuls.slice(place + 1).map((later) => later.count));
        throw new EvaluationError(t('Enter {count} more die.|Enter {count} more dice.', { count }));
      }
      const [whole = '', figures = ''] = facePatterns[handful.rules?.die ?? 'numbered'].exec(rest) ?? [];
      const face = faceIn(figures, handful);
      if (!whole || !faces.includes(face)) {
        const [low = '', high = ''] = [all()[0], all().at(-1)];
        throw new EvaluationError(
          t('Enter each die, from {low} to {high}, with spaces between.', { low, high }),
        );
      }
      rest = rest.slice(whole.length);
      typed.written.push(writeFace(face, handful));
      return face;
    });
  const thrown = valueOrError(() => handfuls.map(play));
  if (thrown instanceof EvaluationError) return { ...typed, problem: thrown.message };
  if (nothingMore.test(rest)) return { ...typed, thrown };
  const count = typed.written.length;
  return {
    ...typed,
    problem: t('This throw has only {count} die.|This throw has only {count} dice.', { count }),
  };
}

/** A d10 prints its 10 as `0`, and percentile dice their 100 as `00`. */
function faceIn(figures: string, { sides, rules }: Dice): number {
  if (rules?.die) return Number(figures.replace(' ', '').replace(/^[-+]$/, '$&1')) + 0;
  return Number(figures) || (sides === 10 || (sides === 100 && figures.length > 1) ? sides : 0);
}
