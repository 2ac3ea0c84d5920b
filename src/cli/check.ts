import { formatProblem, Refusal, type Problem } from '../campaign/problems.ts';
import { readCampaign } from '../campaign/read.ts';
import { mayClash, readPublic } from '../delivery/public.ts';
import { tally } from '../delivery/tally.ts';
import { checkCampaign } from '../edition/index.ts';

/** What would stop a build, and warnings about what would stop a withheld page from being published. */
export async function findProblems(root: string): Promise<Problem[]> {
  const copied = readPublic(root);
  const problems = [...(await checkCampaign(readCampaign(root))), ...copied.problems];
  if (problems.some(({ warning }) => !warning) || ![...copied.files.keys()].some(mayClash)) return problems;

  // Only a build knows every address that the site takes.
  const { rehearse } = await import('../delivery/build.ts');
  try {
    await rehearse(root);
    return problems;
  } catch (error) {
    if (error instanceof Refusal && error.problems.length > 0) return [...problems, ...error.problems];
    throw error;
  }
}

export function report(problems: Problem[]): string {
  const warning = problems.filter((problem) => problem.warning).length;
  const found = tally({ problem: problems.length - warning, warning });
  const verdict = problems.length > warning ? `Found ${found}.` : `No problems${found && `, and ${found}`}.`;
  return [...problems.map(formatProblem), verdict].join('\n\n');
}
