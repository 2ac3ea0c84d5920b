import type { Command } from 'commander';

interface Options {
  root: string;
  json?: boolean;
  roll?: boolean;
}

export function register(program: Command): void {
  program
    .command('calc')
    .description("work out one of the players' calculators, or list them")
    .argument('[name]', 'the calculator')
    .argument('[inputs...]', 'each as INPUT=VALUE; the rest keep their defaults')
    .option('--roll', 'throw the dice that are not given')
    .option('--json', 'print an object keyed by value name')
    .action(async (name: string | undefined, inputs: string[], options: Options, command: Command) => {
      const { loadEdition } = await import('../../edition/index.ts');
      const { calculate, listCalculators } = await import('../calc.ts');
      const { calculators } = await loadEdition(options.root);
      if (name === undefined) return console.log(listCalculators(calculators, options));
      const { report, misuse, unanswered } = calculate(calculators, name, inputs, options);
      if (misuse.length > 0) command.error(misuse.join('\n'));
      console.log(report);
      if (unanswered.length === 0) return;
      console.error(unanswered.join('\n'));
      process.exitCode = 1;
    });
}
