import { InvalidArgumentError, Option } from 'commander';

export function portOption(): Option {
  return new Option('--port <number>', 'the port to serve on; 0 takes any free one').argParser((typed) => {
    if (/^\d+$/.test(typed) && Number(typed) <= 65535) return Number(typed);
    throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
  });
}
