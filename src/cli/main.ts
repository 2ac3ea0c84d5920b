import { CommanderError } from 'commander';
import { formatProblem, Refusal } from '../campaign/problems.ts';
import { makeProgram } from './program.ts';

try {
  await (await makeProgram()).parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error instanceof Refusal) {
    console.error([...error.problems.map(formatProblem), error.message].join('\n\n'));
    process.exitCode = 1;
  } else {
    throw error;
  }
}
