import { isDeepStrictEqual } from 'node:util';
import { problem, type Place, type Problem } from '../../base/problems.ts';
import type { FieldPath } from '../yaml.ts';

/** What is wrong with one field of a calculator. Its place is that field's, unless a table is at fault. */
export class Mistake extends Error {
  readonly fix: string;
  readonly place?: Place;

  constructor(message: string, fix: string, place?: Place) {
    super(message);
    this.fix = fix;
    this.place = place;
  }
}

/** Stops work on a field that rests on one whose mistake is already reported. */
export class Reported extends Error {}

/** Gathers a calculator's mistakes, each at the field where it was made. */
export class Report {
  readonly problems: Problem[] = [];
  private readonly placeOf: (path: FieldPath) => Place;

  constructor(placeOf: (path: FieldPath) => Place) {
    this.placeOf = placeOf;
  }

  /** Does one field's work. After a mistake, whatever needed it stops too. */
  at<Result>(path: FieldPath, work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      const found = problem(error.place ?? this.placeOf(path), error.message, error.fix);
      if (!this.problems.some((known) => isDeepStrictEqual(known, found))) this.problems.push(found);
      throw new Reported();
    }
  }

  /** Like `at`, but carries on after a mistake. */
  attempt<Result>(path: FieldPath, work: () => Result): Result | undefined {
    try {
      return this.at(path, work);
    } catch (error) {
      if (error instanceof Reported) return undefined;
      throw error;
    }
  }
}
