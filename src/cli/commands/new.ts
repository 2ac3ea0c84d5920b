import type { Command } from 'commander';
import { pageKinds } from '../../base/kinds.ts';
import { Refusal } from '../../base/problems.ts';

interface Options {
  root: string;
  issue?: string;
  series?: string;
  number?: string;
}

export function register(program: Command): void {
  program
    .command('new')
    .description('start an issue, a rule, a lore page or a page of your own, as a draft')
    .argument('<kind>', `what to start: ${pageKinds.join(', ')}, or a kind of lore such as person`)
    .argument('[title...]', 'its title, which only an issue can do without')
    .option('--series <id>', "an issue's series (default: the first)")
    .option('--number <number>', "an issue's number (default: the next)")
    .option('--issue <id>', 'the issue that a rule or lore page goes out with')
    .action(async (kind: string, words: string[], options: Options, command: Command) => {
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
      const { findLoreKind, loreKinds } = await import('../../campaign/lore-kinds.ts');
      const pageKind = pageKinds.find((each) => each === kind);
      if (!pageKind && !findLoreKind(campaign.config, kind)) {
        const slips = campaign.problems.filter(
          ({ file, warning }) => !warning && /^content\/campaign\.\w+$/.test(file),
        );
        if (slips.length > 0)
          throw new Refusal("The campaign's own kinds can't be read until this is put right.", slips);
        const choices = [...pageKinds, ...loreKinds(campaign.config).map(({ id }) => id)];
        command.error(`error: "${kind}" is no kind of page. Allowed choices are ${choices.join(', ')}.`);
      }
      const file =
        pageKind === 'issue'
          ? newIssue(campaign, { ...options, title })
          : newPage(campaign, pageKind ?? 'lore', title ?? '', options.issue, pageKind ? undefined : kind);
      const name = options.issue ?? file.replace(/^content\/|\.md$/g, '');
      console.log(
        `Wrote ${file}\nIt is a draft until you run "npx questcrier publish ${name.replaceAll(' ', '-')}".`,
      );
    });
}
