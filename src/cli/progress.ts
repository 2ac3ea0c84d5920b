type Show = (step: string, done?: number, total?: number) => void;

/** Runs a job that reports its progress: on one changing line in a terminal, and now and then in a log. */
export async function withProgress<Result>(job: (show: Show) => Promise<Result>): Promise<Result> {
  const { stderr } = process;
  const pauseMs = stderr.isTTY ? 100 : 3000;
  const clear = stderr.isTTY ? '\r\x1b[K' : '';
  let last = { step: '', at: performance.now() };

  const show: Show = (step, done = 0, total) => {
    const isDue = performance.now() - last.at > pauseMs || (stderr.isTTY && step !== last.step);
    if (!isDue) return;
    last = { step, at: performance.now() };
    const filled = total ? Math.floor((20 * done) / total) : 0;
    const line = total
      ? `${step} [${'#'.repeat(filled).padEnd(20)}] ${done} of ${total}`
      : `${step}…${done > 1 ? ` page ${done}` : ''}`;
    stderr.write(stderr.isTTY ? clear + line : `${line}\n`);
  };
  try {
    return await job(show);
  } finally {
    stderr.write(clear);
  }
}
