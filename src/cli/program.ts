import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };

interface CommandFile {
  register(program: Command): void;
}

function holdsSettings(folder: string): boolean {
  return ['campaign.yaml', 'campaign.yml'].some((name) => existsSync(join(folder, name)));
}

/** The campaign whose `content/` holds this folder, for a GM who runs a command from beside the page in hand. */
function campaignAround(folder: string): string | undefined {
  const parent = dirname(folder);
  if (parent === folder || holdsSettings(join(folder, 'content'))) return undefined;
  const isContent = basename(folder) === 'content' && holdsSettings(folder);
  return isContent ? parent : campaignAround(parent);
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
  const here = campaignAround(process.cwd()) ?? process.cwd();
  for (const command of program.commands) {
    const root = command.createOption('--root <dir>', 'the campaign folder');
    command.addOption(root.default(here, 'here').argParser((folder) => resolve(folder)));
  }
  return program;
}
