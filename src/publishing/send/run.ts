import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { senders } from '../lock.ts';
import { configFolder, placeKey, readPrivateFile, writePrivateFile } from '../private-file.ts';
import { remedies } from '../remedy.ts';
import { type StepName, stepTitles } from './steps.ts';

const stepSchema = z.object({
  name: z.enum(Object.keys(stepTitles) as StepName[]),
  state: z.enum(['waiting', 'running', 'done', 'failed', 'stopped']),
  /** What it is doing, what it did, or what went wrong and what to do. */
  note: z.string().optional(),
  remedy: z.enum(remedies).optional(),
  problems: z
    .array(
      z.object({ file: z.string(), line: z.int(), column: z.int(), message: z.string(), fix: z.string() }),
    )
    .optional(),
});

const runSchema = z.object({
  pid: z.int(),
  issue: z.object({ id: z.string(), title: z.string() }).optional(),
  /** That of the review which the GM agreed to. */
  stamp: z.string(),
  message: z.string().optional(),
  url: z.string().optional(),
  steps: z.array(stepSchema),
});

/**
 * How far the last sending got, for any window to show and to carry on from. It can be lost without harm: only the
 * logs in the campaign folder decide what is sent.
 */
export type Run = z.output<typeof runSchema>;
export type Step = z.output<typeof stepSchema>;

function fileOf(root: string): string {
  return join(configFolder(), 'sending', `${placeKey(root)}.json`);
}

export function saveRun(root: string, run: Run): void {
  writePrivateFile(fileOf(root), run);
}

export function forgetRun(root: string): void {
  if (senders(root).length === 0) rmSync(fileOf(root), { force: true });
}

/** A step whose process has stopped is given as failed. */
export function readRun(root: string): (Run & { isRunning: boolean }) | undefined {
  // Asked before and after, so that a run which starts or ends meanwhile isn't taken for one that was killed.
  const running = senders(root);
  const run = readPrivateFile(fileOf(root), runSchema);
  if (!run) return undefined;
  const isRunning = [...running, ...senders(root)].includes(run.pid);
  const note = 'Questcrier was stopped during this step.\nTry again: nothing is sent twice.';
  const steps = run.steps.map((step): Step =>
    step.state === 'running' && !isRunning ? { name: step.name, state: 'failed', note } : step,
  );
  return { ...run, steps, isRunning };
}
