import { Argument, type Command } from 'commander';
import { pageKinds, type PageKind } from '../../base/kinds.ts';

interface Options {
  root: string;
  issue?: string;
  series?: string;
  number?: string;
}

export function register(program: Command): void {
  program
    .command('new')
    .description('start an issue, a rule or a lore page, as a draft')
    .addArgument(new Argument('<kind>', 'what to start').choices(pageKinds))
    .argument('[title...]', 'its title, which only an issue can do without')
    .option('--series <id>', "an issue's series (default: the first)")
    .option('--number <number>', "an issue's number (default: the next)")
    .option('--issue <id>', 'the issue that a rule or lore page goes out with')
    .action(async (kind: PageKind, words: string[], options: Options, command: Command) => {
      const title = words.join(' ').replace(/\s+/g, ' ').trim() || undefined;
      const misplaced = kind === 'issue' ? (['issue'] as const) : (['series', 'number'] as const);
      for (const option of misplaced) {
        if (options[option] !== undefined) command.error(`error: --${option} does not go with "new ${kind}"`);
      }
      if (kind !== 'issue' && !title) command.error(`error: give a title, as in: new ${kind} "The Old Mill"`);

      const { readCampaign } = await import('../../campaign/read.ts');
      const { newIssue } = await import('../../authoring/new-issue.ts');
      const { newPage } = await import('../../authoring/new-page.ts');
      const campaign = readCampaign(options.root);
      const file =
        kind === 'issue'
          ? newIssue(campaign, { ...options, title })
          : newPage(campaign, kind, title ?? '', options.issue);
      const name = options.issue ?? file.replace(/^content\/|\.md$/g, '');
      console.log(`Wrote ${file}\nIt is a draft until you run "npx questcrier publish ${name}".`);
    });
}
