import { isRecord } from '../storage/format.ts';
import { nameKey, unusedName } from '../storage/names.ts';

export const sides = ['ours', 'theirs'] as const;
export type Side = (typeof sides)[number];

/** What every tracker knows of a figure. */
export interface AnyFigure {
  id: string;
  name: string;
  side: Side;
  /** Down or fled: it takes no turns, and can be brought back. */
  out?: boolean;
  /** The saved character that it stands for. */
  sheet?: { id: string };
}

export interface AnyFight {
  figures: AnyFigure[];
}

type FigureOf<Fight extends AnyFight> = Fight['figures'][number];

/** One thing that can be undone. */
export type Step<Fight> = (fight: Fight) => Fight;

/** Takes a step and saves the fight. `typing` names the field, when the step is a keystroke in one. */
export type TakeStep<Fight> = (step: Step<Fight>, typing?: string) => void;

/** Where the fight stands, and what the one big button does about it. */
export interface Prompt<Fight> {
  words: string;
  button: string;
  /** When this changes, the button ignores a second tap. Without it, the button's words decide. */
  job?: string;
  step?(): Step<Fight>;
}

export function eachFigure<Fight extends AnyFight>(
  fight: Fight,
  change: (figure: FigureOf<Fight>) => Partial<FigureOf<Fight>> | false,
): Fight {
  return { ...fight, figures: fight.figures.map((figure) => ({ ...figure, ...change(figure) })) };
}

export function withFigure<Fight extends AnyFight>(fight: Fight, figure: FigureOf<Fight>): Fight {
  return {
    ...fight,
    figures: [...fight.figures, { ...figure, name: unusedName(figure.name, fight.figures) }],
  };
}

/** A new name that another figure has is numbered, as when adding. */
export function editFigure<Fight extends AnyFight>(id: string, edits: Partial<FigureOf<Fight>>): Step<Fight> {
  return (fight) => {
    const others = fight.figures.filter((figure) => figure.id !== id);
    const renamed = edits.name && { name: unusedName(edits.name, others) };
    return eachFigure(fight, (figure) => figure.id === id && { ...edits, ...renamed });
  };
}

export function removeFigure<Fight extends AnyFight>(id: string): Step<Fight> {
  return (fight) => ({ ...fight, figures: fight.figures.filter((figure) => figure.id !== id) });
}

/** The figure that was added as this character, or else one that was typed in with its name. */
export function figureFor<Figure extends AnyFigure>(
  { id, name }: { id: string; name: string },
  { figures }: { figures: Figure[] },
  entries: { id: string }[],
): Figure | undefined {
  const isFree = ({ sheet }: Figure): boolean => !entries.some((entry) => entry.id === sheet?.id);
  return (
    figures.find(({ sheet }) => sheet?.id === id) ??
    figures.find((figure) => nameKey(figure.name) === nameKey(name) && isFree(figure))
  );
}

export function isAnyFigure(value: unknown): value is Record<string, unknown> {
  return (
    isRecord(value) &&
    typeof value.id === 'string' &&
    typeof value.name === 'string' &&
    sides.some((side) => side === value.side)
  );
}
