import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };

interface CommandFile {
  register(program: Command): void;
}

/**
 * Every file of `commands/` adds its own command. Each gets `--root`, which reaches its action as an absolute
 * path. A command imports its work inside its action, so that the others start quickly.
 */
export async function makeProgram(): Promise<Command> {
  const program = new Command('questcrier')
    .description(manifest.description)
    .version(manifest.version)
    .showHelpAfterError('Add --help to see how it is used.')
    .exitOverride();

  const folder = new URL('commands/', import.meta.url);
  for (const name of readdirSync(folder).sort()) {
    const file: CommandFile = await import(new URL(name, folder).href);
    file.register(program);
  }
  for (const command of program.commands) {
    const root = command.createOption('--root <dir>', 'the campaign folder');
    command.addOption(root.default(process.cwd(), 'here').argParser((folder) => resolve(folder)));
  }
  return program;
}
