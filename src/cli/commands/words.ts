import type { Command } from 'commander';

export function register(program: Command): void {
  program
    .command('words')
    .description('list all that the site says, ready to paste into campaign.yaml and reword')
    .argument('[text]', 'list only the wordings that hold this')
    .action(async (text: string = '', { root }: { root: string }) => {
      const [{ stringify }, { listWords }, { readCampaign }] = await Promise.all([
        import('yaml'),
        import('../../authoring/list-words.ts'),
        import('../../campaign/read.ts'),
      ]);
      const wanted = text.toLowerCase();
      const found = listWords(readCampaign(root).config).filter((pair) =>
        pair.join().toLowerCase().includes(wanted),
      );
      console.log(stringify({ words: new Map(found) }, { lineWidth: 0 }).trimEnd());
    });
}
