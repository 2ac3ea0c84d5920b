import { getSystemErrorName } from 'node:util';
import { formatProblem, Refusal } from './problems.ts';

const fromTheSystem: Record<string, string> = {
  ENOSPC: 'The disk is full. Make some room and try again.',
  EDQUOT: 'Your share of the disk is full. Make some room and try again.',
  EFBIG: 'A file is larger than this disk allows.',
  EACCES: 'You do not have permission for this.',
  EPERM: 'The system does not allow this. Another program may have the file open.',
  EBUSY: 'Another program is using this. Close it and try again.',
  EROFS: 'This disk can only be read.',
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'A file stands where a folder is needed.',
  EEXIST: 'A file stands where a folder is needed.',
  EISDIR: 'A folder stands where a file is needed.',
  ENAMETOOLONG: 'This name is longer than the disk allows.',
};

/** What to tell the GM. Only a fault in Questcrier itself comes with a stack trace. */
export function describeError(error: unknown): string {
  if (error instanceof Refusal) return [...error.problems.map(formatProblem), error.message].join('\n\n');
  const { code = '', syscall, path, message = '', stack } = error as NodeJS.ErrnoException;
  // The bundler gives only the system's number for what went wrong.
  const number = /\(os error (\d+)\)/.exec(message)?.[1];
  const cause = fromTheSystem[number ? getSystemErrorName(-number) : code];
  if (cause) return path ? `${path}\n  ${cause}` : cause;
  return syscall ? message : `This is a fault in Questcrier, not in your campaign.\n${stack ?? error}`;
}
