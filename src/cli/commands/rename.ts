import type { Command } from 'commander';

interface Options {
  root: string;
  address?: string | true;
}

export function register(program: Command): void {
  program
    .command('rename')
    .description('give a page a new title or address, with every link following')
    .argument('<page>', "the page's id or title")
    .argument('[title...]', 'its new title')
    .option('--address [id]', 'change its address and file name too (default: after the new title)')
    .action(async (name: string, words: string[], { root, address }: Options, command: Command) => {
      const title = words.join(' ') || undefined;
      if (!title && typeof address !== 'string')
        command.error('error: give a new title, or --address with a new id');

      const { readCampaign } = await import('../../campaign/read.ts');
      const { pagesNamed, theOnly } = await import('../../authoring/find-page.ts');
      const { applyRename, planRename } = await import('../../authoring/rename/index.ts');
      const campaign = readCampaign(root);
      const page = theOnly(pagesNamed(campaign, name), name);
      const plan = await planRename(campaign, page, { title, address: address === true ? title : address });
      applyRename(root, plan);
      const { edits, move, redirects } = plan;
      if (move)
        console.log(
          `Moved ${move.from} to ${move.to}${redirects ? '\nIts old address still leads to it.' : ''}`,
        );
      for (const { file } of edits) if (file !== move?.from) console.log(`Changed ${file}`);
      if (!move && edits.length === 0) console.log('It has that name already.');
    });
}
