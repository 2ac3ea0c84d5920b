/** The work's result, or nothing if it takes longer than this. The work itself goes on. */
export function within<Result>(milliseconds: number, work: Promise<Result>): Promise<Result | undefined> {
  return Promise.race([work, new Promise<undefined>((resolve) => setTimeout(resolve, milliseconds))]);
}
