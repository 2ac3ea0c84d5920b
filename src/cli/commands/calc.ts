import { type Command, Option } from 'commander';

interface Options {
  root: string;
  json?: boolean;
  roll?: boolean;
  gm?: boolean;
  reader?: string;
}

export function register(program: Command): void {
  program
    .command('calc')
    .description("work out one of the players' calculators, or list them")
    .argument('[name]', 'the calculator, or dice such as 4d6dl1')
    .argument('[inputs...]', 'each as INPUT=VALUE; the rest keep their defaults')
    .option('--roll', 'throw the dice that are not given')
    .option('--gm', 'include drafts and secrets')
    .addOption(new Option('--reader <name>', 'include what is for that reader').conflicts('gm'))
    .option('--json', 'print an object keyed by value name')
    .action(async (name: string | undefined, inputs: string[], options: Options, command: Command) => {
      const { readCalcSource } = await import('../calc/source.ts');
      const { calculate, listCalculators } = await import('../calc/index.ts');
      const { diceCalculator } = await import('../calc/dice.ts');
      const { root, gm, reader } = options;
      const audience = gm ? 'gm' : reader === undefined ? 'players' : { reader };
      const { calculators, errors, find } = await readCalcSource(root, audience);
      const isNamed = calculators.some((each) => each.name === name?.toLowerCase());
      const found =
        name === undefined
          ? undefined
          : ((isNamed ? undefined : diceCalculator(name)) ?? find(name).calculator);
      if (errors.length > 0)
        console.error('The campaign has problems, which "npx questcrier check" will list.');
      if (!found) return console.log(listCalculators(calculators, options));
      const { report, misuse, unanswered } = calculate(found, inputs, options);
      if (misuse.length > 0) command.error(misuse.join('\n'));
      console.log(report);
      if (unanswered.length === 0) return;
      console.error(unanswered.join('\n'));
      process.exitCode = 1;
    });
}
