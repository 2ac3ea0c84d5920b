import { join } from 'node:path';
import { type Edit, saveEdits } from '../../authoring/save-edits.ts';
import { describeError } from '../../base/errors.ts';
import { countKinds } from '../../base/kinds.ts';
import { Refusal } from '../../base/problems.ts';
import { tally } from '../../base/tally.ts';
import { campaignOf, type Edition, loadEdition } from '../../edition/index.ts';
import { readAccounts } from '../accounts.ts';
import { deploy } from '../deploy/index.ts';
import { postIssue } from '../discord/index.ts';
import { mailPlayers } from '../mail/players.ts';
import { makeSite } from '../make-site.ts';
import { copiesOf, everyonesCopy, type Copies } from '../published-issue.ts';
import { RemediableRefusal } from '../remedy.ts';
import { type Run, saveRun, type Step } from './run.ts';
import type { StepName } from './steps.ts';

/** What the GM has allowed, after being told why it is needed. */
export interface Leave {
  /** To replace another campaign's site. */
  replace?: boolean;
  /** To send once more, in these steps, what was cut off and may have arrived. */
  resend?: StepName[];
}

export type Watcher = (run: Run) => void;

/** Does the run's waiting steps, and saves each change. A failure ends up in its step, and is not thrown. */
export async function runSteps(
  root: string,
  run: Run,
  job: Leave & { edits: Edit[]; watch: Watcher },
): Promise<Run> {
  const stepOf = (name: StepName): Step | undefined => run.steps.find((step) => step.name === name);
  function update(name: StepName, changes: Partial<Step>): void {
    Object.assign(stepOf(name)!, changes);
    saveRun(root, run);
    job.watch(run);
  }
  const progressOf = (name: StepName) => (note: string) => {
    if (note !== stepOf(name)!.note) update(name, { note });
  };
  const notSetUp = (service: 'mail' | 'discord'): never => {
    throw new RemediableRefusal(service, 'This is no longer set up.');
  };

  // Mail and Discord get the edition that went online, even if the GM has gone on typing since.
  let edition: Edition | undefined;
  function built(made: Edition): string {
    edition = made;
    return `It has ${tally(countKinds(made.pages)) || 'no pages yet'}.`;
  }
  async function copies(): Promise<Copies> {
    edition ??= await loadEdition(root);
    const found = await copiesOf(root, campaignOf(edition), run.issue?.id);
    if (!found) throw new Refusal('The issue is no longer published.\nGo back to the review.');
    return found;
  }

  /** A deploy makes the site itself, after it has looked at the host. */
  async function buildAndDeploy(): Promise<string> {
    const { changed, seenAt, target } = await deploy({
      root,
      replace: job.replace,
      wait: true,
      progress: (note) => progressOf(stepOf('build')!.state === 'running' ? 'build' : 'deploy')(note),
      onBuilding() {
        Object.assign(stepOf('deploy')!, { state: 'waiting', note: undefined });
        update('build', { state: 'running' });
      },
      onBuilt(made) {
        Object.assign(stepOf('build')!, { state: 'done', note: built(made) });
        update('deploy', { state: 'running' });
      },
    });
    run.url = seenAt;
    if (seenAt) return `It is online at ${seenAt}`;
    return changed ? `Sent to ${target}.` : `${target} already had it.`;
  }

  const work: Record<StepName, () => Promise<string>> = {
    async publish() {
      saveEdits(root, job.edits);
      return 'It is no longer a draft.';
    },
    build: async () =>
      built(await makeSite({ root, out: join(root, 'dist'), progress: progressOf('build') })),
    deploy: buildAndDeploy,
    mail: async () =>
      mailPlayers(await copies(), readAccounts(root).mail ?? notSetUp('mail'), {
        resend: job.resend?.includes('mail'),
        progress: progressOf('mail'),
      }),
    announce: async () =>
      postIssue(everyonesCopy(await copies()), readAccounts(root).discord?.webhook ?? notSetUp('discord'), {
        resend: job.resend?.includes('announce'),
        message: run.message,
      }),
  };

  for (const { name, state } of run.steps) {
    if (state === 'done' || (name === 'build' && stepOf('deploy'))) continue;
    update(name, { state: 'running' });
    try {
      update(name, { state: 'done', note: await work[name]() });
    } catch (error) {
      update(run.steps.find(({ state }) => state === 'running')?.name ?? name, failure(error));
      // A link must not go out before its page, but one player's full mailbox needn't hold up Discord.
      if (name !== 'mail') break;
    }
  }
  return run;
}

function failure(error: unknown): Partial<Step> {
  if (!(error instanceof Refusal)) return { state: 'failed', note: describeError(error) };
  const remedy = error instanceof RemediableRefusal ? error.remedy : undefined;
  return { state: 'failed', note: error.message, problems: error.problems, remedy };
}
