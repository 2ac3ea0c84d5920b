import { distance } from 'fastest-levenshtein';

/** A position in a file. `file` is relative to the campaign folder, with forward slashes. Both count from 1. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

/** What is wrong, and what to do about it. */
export interface Fault {
  message: string;
  fix: string;
}

/** A fault that the GM has to put right, and where it is. */
export interface Problem extends Place, Fault {
  /** A warning stops nothing. */
  warning?: boolean;
  /** It stops a build even if the page that has it is withheld. */
  grave?: boolean;
}

/** A job that can't be done, for a reason that the GM can put right. It is shown without a stack trace. */
export class Refusal extends Error {
  readonly problems: Problem[];

  constructor(message: string, problems: Problem[] = []) {
    super(message);
    this.problems = problems;
  }
}

export function problem(place: Place, message: string, fix: string): Problem {
  return { file: place.file, line: place.line, column: place.column, message, fix };
}

export function formatProblem({ file, line, column, message, fix, warning }: Problem): string {
  return `${file}:${line}:${column}  ${warning ? 'Warning: ' : ''}${message}\n  ${fix}`;
}

export function byPlace(a: Place, b: Place): number {
  return Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line || a.column - b.column;
}

/** The candidate that `word` is most likely a slip for, if any is close enough to be worth offering. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.toLowerCase();
  let best: string | undefined;
  let least = Math.max(2, Math.floor(typed.length / 2)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - typed.length) >= least) continue;
    const gap = distance(typed, candidate.toLowerCase());
    if (gap < least) [best, least] = [candidate, gap];
  }
  return best;
}

/** A fix that offers the nearest candidate, or `otherwise` when none is near. */
export function didYouMean(word: string, candidates: Iterable<string>, otherwise: string): string {
  const guess = nearest(word, candidates);
  return guess === undefined ? otherwise : `Did you mean "${guess}"?`;
}
