import type { Command } from 'commander';
import { Refusal } from '../../base/problems.ts';

export function register(program: Command): void {
  program
    .command('delete')
    .description('take a page out of the campaign, in a way that can be undone')
    .argument('[page]', "the page's id or title")
    .option('--undo', 'bring back the page with that id, or else the last one deleted')
    .action(
      async (
        name: string | undefined,
        { root, undo }: { root: string; undo?: boolean },
        command: Command,
      ) => {
        if (!name && !undo) command.error('error: name the page to delete');
        const { readCampaign } = await import('../../campaign/read.ts');
        const { idOf } = await import('../../campaign/page-file.ts');
        const { pagesNamed, theOnly } = await import('../../authoring/find-page.ts');
        const { deletePage, dependentsOf, listDeleted, restorePage } =
          await import('../../authoring/delete-page.ts');
        const campaign = readCampaign(root);
        if (undo) {
          const deleted = listDeleted(root).find(({ file }) => !name || idOf(file) === idOf(name));
          if (!deleted) throw new Refusal(`No page ${name ? `with the id "${name}" ` : ''}has been deleted.`);
          return console.log(`Brought back ${restorePage(campaign, deleted.time)}`);
        }
        const page = theOnly(pagesNamed(campaign, name!), name!);
        const dependents = await dependentsOf(campaign, page);
        deletePage(root, page.file);
        console.log(`Deleted ${page.file}\nTo bring it back, run "npx questcrier delete --undo ${page.id}".`);
        if (dependents.length > 0) console.log('These pages still name it:');
        for (const { file, how } of dependents) console.log(`  ${file} ${how}`);
      },
    );
}
