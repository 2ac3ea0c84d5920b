import { fork, type ChildProcess } from 'node:child_process';
import { type Problem, Refusal } from '../base/problems.ts';
import { entryUrl } from './entry-url.ts';
import type { Jobs } from './send-process.ts';

const running = new Map<number | undefined, ChildProcess>();

/** Whether this desk began the sending that has that process. */
export function canStop(pid: number): boolean {
  return running.has(pid);
}

/** Settles once each job has been told. One that has just ended is no error. */
export function stopSending(): Promise<unknown> {
  return Promise.all(
    Array.from(running.values(), (child) => new Promise((told) => child.send('stop', told))),
  );
}

/** Runs a job of `send-process.ts` in a process of its own, where a build can't clash with the desk or hold up a save. Its process may go on after it has answered, until `onExit`. */
export function runJob<Name extends keyof Jobs>(
  name: Name,
  root: string,
  given: Parameters<Jobs[Name]>[1],
  onExit?: () => void,
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  return new Promise((resolve, reject) => {
    const child = fork(entryUrl('send-process'), {
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      // Nobody is at a terminal to give git a password.
      env: { ...process.env, GIT_TERMINAL_PROMPT: '0' },
    });
    running.set(child.pid, child);
    child.on('exit', () => (running.delete(child.pid), onExit?.()));
    child.on('message', (answer: { value: never } | { message: string; problems?: Problem[] }) =>
      'value' in answer ? resolve(answer.value) : reject(new Refusal(answer.message, answer.problems)),
    );
    child.on('close', () => reject(new Refusal('That was stopped before it had finished. Try again.')));
    child.on('error', reject).send({ name, root, given });
  });
}
