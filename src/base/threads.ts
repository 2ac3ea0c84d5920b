import { extname } from 'node:path';
import { Worker, type WorkerOptions } from 'node:worker_threads';

/** Runs the module of this name that is beside the one at `url`: as JavaScript if installed, and else as TypeScript. */
export function startThread(name: string, url: string, options?: WorkerOptions): Worker {
  return new Worker(new URL(name + extname(url), url), options);
}
