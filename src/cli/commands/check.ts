import type { Command } from 'commander';

export function register(program: Command): void {
  program
    .command('check')
    .description('find every problem that build would, and write nothing')
    .option('--json', 'print the problems as a JSON list')
    .action(async ({ root, json }: { root: string; json?: boolean }) => {
      const { findProblems, report } = await import('../check.ts');
      const problems = await findProblems(root);
      const failed = problems.some(({ warning }) => !warning);
      const listed = problems.map((problem) => ({ warning: false, ...problem, grave: undefined }));
      console.log(json ? JSON.stringify(listed, null, 2) : report(problems));
      if (failed) process.exitCode = 1;
    });
}
