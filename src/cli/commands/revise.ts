import type { Command } from 'commander';

interface Options {
  root: string;
  issue: string;
  change?: string;
  repeal?: boolean;
}

export function register(program: Command): void {
  program
    .command('revise')
    .description("start a rule's revision from its current text, as a draft")
    .argument('<rule>', "the rule's id or title")
    .requiredOption('--issue <id>', 'the issue that prints the revision')
    .option('--change <note>', 'what changes, for the history of the rule')
    .option('--repeal', 'end the rule')
    .action(async (rule: string, { root, ...revision }: Options) => {
      const { readCampaign } = await import('../../campaign/read.ts');
      const { revise } = await import('../../authoring/revise.ts');
      const { file, from, passedOver } = revise(readCampaign(root), { rule, ...revision });
      console.log(`Wrote ${file}, from ${from}`);
      for (const other of passedOver)
        console.log(`It has none of the changes in ${other}, which is not out yet.`);
      console.log(
        `It is a draft until you run "npx questcrier publish ${revision.issue.replaceAll(' ', '-')}".`,
      );
    });
}
