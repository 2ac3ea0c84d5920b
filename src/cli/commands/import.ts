import { Option, type Command } from 'commander';
import { pageKinds } from '../../base/kinds.ts';
import type { ImportOptions } from '../../import/index.ts';
import { withProgress } from '../progress.ts';

export function register(program: Command): void {
  program
    .command('import')
    .description('make pages of back issues and notes: plain text, HTML, Word (.docx) and Markdown')
    .argument('<path...>', 'files and folders')
    .addOption(new Option('--as <kind>', 'make every file this kind of page').choices(pageKinds))
    .option('--publish', 'publish the pages at once, instead of making them drafts')
    .option('--dry-run', 'say what would be done, and write nothing')
    .action(async (paths: string[], options: ImportOptions) => {
      const { importFiles } = await import('../../import/index.ts');
      const { reportImport } = await import('../../import/report.ts');
      const outcome = await withProgress((show) => importFiles(paths, { ...options, show }));
      console.log(reportImport(outcome, options));
      if (outcome.failures.length > 0 || outcome.problems.some(({ warning }) => !warning))
        process.exitCode = 1;
    });
}
