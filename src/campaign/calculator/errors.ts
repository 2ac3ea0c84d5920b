import { isDeepStrictEqual } from 'node:util';
import type { FieldPath } from '../fields.ts';
import { problem, type Place, type Problem } from '../../base/problems.ts';

/** What is wrong with one field of a calculator. Its place is that field's, unless a table is at fault. */
export class CompileError extends Error {
  readonly fix: string;
  readonly place?: Place;

  constructor(message: string, fix: string, place?: Place) {
    super(message);
    this.fix = fix;
    this.place = place;
  }
}

/** Thrown once an error has been recorded, to stop the fields that depend on the faulty one without reporting them too. */
export class AlreadyReported extends Error {}

/** Gathers a calculator's mistakes, each at the field where it was made. */
export class ErrorCollector {
  readonly problems: Problem[] = [];
  private readonly placeOf: (path: FieldPath) => Place;

  constructor(placeOf: (path: FieldPath) => Place) {
    this.placeOf = placeOf;
  }

  /** Runs `work`. If it throws a `CompileError`, records that at the field `path` and throws `AlreadyReported`. */
  at<Result>(path: FieldPath, work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      const found = problem(error.place ?? this.placeOf(path), error.message, error.fix);
      if (!this.problems.some((known) => isDeepStrictEqual(known, found))) this.problems.push(found);
      throw new AlreadyReported();
    }
  }

  /** Like `at`, but gives undefined instead of throwing. */
  attempt<Result>(path: FieldPath, work: () => Result): Result | undefined {
    try {
      return this.at(path, work);
    } catch (error) {
      if (error instanceof AlreadyReported) return undefined;
      throw error;
    }
  }
}
