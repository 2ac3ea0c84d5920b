import { formatProblem, type Problem } from '../base/problems.ts';
import { checkComponents } from '../build/components/check.ts';
import { readPublic } from '../build/public.ts';
import { checkKeys } from '../build/seal/plan.ts';
import { tally } from '../base/tally.ts';
import { checkFolder, readCampaign } from '../edition/index.ts';

/** What would stop a build, and warnings about what would stop a withheld page from being published. */
export async function findProblems(root: string): Promise<Problem[]> {
  const campaign = readCampaign(root);
  return [
    ...(await checkFolder(campaign)),
    ...(await readPublic(root)).problems,
    ...(await checkComponents(campaign)),
    ...checkKeys(root, campaign.config),
  ];
}

export function report(problems: Problem[]): string {
  const warning = problems.filter((problem) => problem.warning).length;
  const found = tally({ problem: problems.length - warning, warning });
  const verdict = problems.length > warning ? `Found ${found}.` : `No problems${found && `, and ${found}`}.`;
  return [...problems.map(formatProblem), verdict].join('\n\n');
}
