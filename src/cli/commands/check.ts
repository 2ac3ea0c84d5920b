import type { Command } from 'commander';

export function register(program: Command): void {
  program
    .command('check')
    .description('find every problem that build would, and write nothing')
    .option('--json', 'print the problems as a JSON list')
    .action(async ({ root, json }: { root: string; json?: boolean }) => {
      const { readCampaign } = await import('../../campaign/read.ts');
      const { checkCampaign, formatProblem } = await import('../../edition/index.ts');
      const problems = await checkCampaign(readCampaign(root));
      console.log(json ? JSON.stringify(problems, null, 2) : problems.map(formatProblem).join('\n\n'));
      if (problems.some(({ warning }) => !warning)) process.exitCode = 1;
    });
}
