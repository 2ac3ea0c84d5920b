import { isRecord } from '../../storage/format.ts';
import { isAnyFigure, type AnyFigure } from '../figures.ts';
import { logFormat } from '../log.ts';

export interface Condition {
  name: string;
  /** How many more of its bearer's turns it lasts. Without this, it lasts until it is removed. */
  rounds?: number;
  /** Whether it began in its bearer's present turn, which then doesn't count. */
  isNew?: boolean;
}

/** What the tracker takes from a saved character. Each is absent unless the sheet gives it. */
export interface SheetEntry {
  id: string;
  name: string;
  /** Dice or a number. */
  initiative?: string;
  hitPoints?: number;
  /** What a sheet that says `12/20` has lost. */
  damage?: number;
}

export interface Figure extends AnyFigure {
  /** The dice that it rolls for initiative. Without them it keeps its number. */
  dice?: string;
  /** As typed or rolled, and empty until then. */
  initiative: string;
  /** Its hit points when unhurt, if they are known. */
  hitPoints?: number;
  damage: number;
  conditions: Condition[];
  acted: boolean;
  sheet?: SheetEntry;
}

export interface Fight {
  round: number;
  /** Whether this round's order is settled, and its turns are being taken. */
  isUnderWay: boolean;
  figures: Figure[];
  lowestFirst?: boolean;
  rollsEachRound?: boolean;
  /** Whether damage goes on past 0 hit points, so that healing must first make that up. */
  goesBelowZero?: boolean;
  /** The conditions that ran out as the last turn ended. */
  ended: { name: string; condition: string }[];
}

export const noFight: Fight = { round: 1, isUnderWay: false, figures: [], ended: [] };

export const fightFormat = logFormat('plain-fight', noFight, isFight);

const isOptional = (type: 'string' | 'number', value: unknown): boolean =>
  value === undefined || typeof value === type;

function isFight(value: unknown): value is Fight {
  return (
    isRecord(value) &&
    Number.isInteger(value.round) &&
    Array.isArray(value.ended) &&
    value.ended.every(isRecord) &&
    Array.isArray(value.figures) &&
    value.figures.every(isFigure)
  );
}

function isFigure(value: unknown): boolean {
  return (
    isAnyFigure(value) &&
    typeof value.initiative === 'string' &&
    typeof value.damage === 'number' &&
    isOptional('string', value.dice) &&
    isOptional('number', value.hitPoints) &&
    Array.isArray(value.conditions) &&
    value.conditions.every(
      (each) => isRecord(each) && typeof each.name === 'string' && isOptional('number', each.rounds),
    )
  );
}
