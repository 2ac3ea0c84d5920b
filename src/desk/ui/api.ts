import { hc } from 'hono/client';
import type { ClientResponse } from 'hono/client';
import type { Problem } from '../../base/problems.ts';
import type { Api } from '../api/index.ts';
import { key } from './key.ts';

/** A request that failed. Its message is for the GM. `status` is 0 if the desk didn't answer. */
export class ApiError extends Error {
  readonly status: number;
  readonly problems: Problem[];

  constructor(message: string, status: number, problems: Problem[] = []) {
    super(message);
    this.status = status;
    this.problems = problems;
  }
}

export function isUnanswered(error: Error | undefined): boolean {
  return error instanceof ApiError && error.status === 0;
}

/** `fetch` with the desk's key. It throws an `ApiError` unless the answer is a success. */
export async function deskFetch(input: RequestInfo | URL, init: RequestInit = {}): Promise<Response> {
  const headers = new Headers(init.headers);
  headers.set('Authorization', `Bearer ${key}`);
  const response = await fetch(input, { ...init, headers }).catch((error: Error) => {
    if (init.signal?.aborted) throw error;
    throw new ApiError('Questcrier has stopped. Start it again to carry on.', 0);
  });
  if (response.ok) return response;
  const { message, problems } = await response.json().catch(() => ({}));
  throw new ApiError(message ?? 'Questcrier could not do that.', response.status, problems);
}

/** The routes of `api/index.ts`. Use it as `await json(api.pages.$get())`. */
export const api = hc<Api>(`${location.origin}/desk/api`, { fetch: deskFetch });

type Success<Answer> =
  Answer extends ClientResponse<infer Body, infer Status, string>
    ? 200 extends Status
      ? Body
      : never
    : never;

/** The body of a successful answer. */
export async function json<Answer extends ClientResponse<unknown, number, string>>(
  request: Promise<Answer>,
): Promise<Success<Answer>> {
  return (await (await request).json()) as Success<Answer>;
}
