import { CommanderError } from 'commander';
import { describeError } from '../base/errors.ts';
import { makeProgram } from './program.ts';

// A pager or `head` that stops reading is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await (await makeProgram()).parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  process.stderr.write(`${describeError(error)}\n`, () => process.exit(1));
}
