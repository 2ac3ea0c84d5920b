import { CommanderError } from 'commander';
import { describeError } from '../base/errors.ts';
import { RemediableRefusal } from '../publishing/remedy.ts';
import { makeProgram } from './program.ts';
import { remedyHints } from './remedies.ts';

// A pager or `head` that stops reading is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await (await makeProgram()).parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  const hint = error instanceof RemediableRefusal ? `\n${remedyHints[error.remedy]}` : '';
  process.stderr.write(`${describeError(error)}${hint}\n`, () => process.exit(1));
}
