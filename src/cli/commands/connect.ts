import { Argument, type Command } from 'commander';
import type { ConnectOptions } from '../connect.ts';
import type { Service } from '../../publishing/accounts.ts';

export function register(program: Command): void {
  program
    .command('connect')
    .description('set up GitHub Pages, mail or Discord for this campaign, or show what is set up')
    .addArgument(new Argument('[service]').choices(['github', 'mail', 'discord']))
    .argument('[name]', "for github: the repository's name, which ends the site's address")
    .option('--from <address>', 'for mail: your own address')
    .option('--to <addresses...>', "for mail: the players' addresses")
    .option('--server <host[:port]>', 'for mail: the outgoing server, unless it is a well-known one')
    .option('--user <name>', 'for mail: the name to sign in with (default: your address)')
    .option('--replace', "for github: go on although another campaign's site is there")
    .option('--forget', 'remove the saved token or password')
    .action(
      async (
        service: Service | undefined,
        name: string | undefined,
        options: ConnectOptions,
        command: Command,
      ) => {
        if (options.forget && !service) command.error('error: --forget needs github, mail or discord');
        const { connect } = await import('../connect.ts');
        console.log(await connect(service, name, options));
      },
    );
}
