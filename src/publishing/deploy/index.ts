import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { Refusal } from '../../base/problems.ts';
import { addCampaignId, catalogueName } from '../../build/catalogue.ts';
import { withScratch } from '../../build/scratch.ts';
import type { Build } from '../../build/start-build.ts';
import type { Edition } from '../../edition/index.ts';
import { readAccounts } from '../accounts.ts';
import { pagesBranch } from '../github/branch.ts';
import { adoptUrl, openGitHubSite, pagesFailure, rebuildPages } from '../github/site.ts';
import { makeSite } from '../make-site.ts';
import { openGitBranch } from './branch.ts';
import type { Branch } from './deployed.ts';
import { noteOnline, noteShown } from './online.ts';
import { idFromHistory, refuseAnothers } from './owner.ts';
import { newId, readRecord, updateRecord } from './record.ts';
import { openRemote, remoteAt } from './remote.ts';
import { waitForSite } from './wait.ts';

interface Deployment extends Omit<Build, 'out'> {
  /** Without it, the site goes where it last went. */
  remote?: string;
  branch?: string;
  /** Whether to replace another campaign's site. */
  replace?: boolean;
  /** Whether to wait until any host shows the site at `url`. A connected GitHub account is always waited for. */
  wait?: boolean;
  onBuilding?(): void;
  onBuilt?(edition: Edition): void;
}

interface DeployReport {
  edition: Edition;
  /** Such as "gh-pages at origin". */
  target: string;
  changed: boolean;
  /** Where the site was seen to be online. */
  seenAt?: string;
}

/** Builds afresh, so that nothing stale or stray in `dist` is published, and pushes that alone. */
export async function deploy({ root, progress, ...asked }: Deployment): Promise<DeployReport> {
  const record = readRecord(root);
  const address = asked.remote ?? record.remote;
  if (!address) {
    throw new Refusal(
      'Say where the site goes, as in "npx questcrier deploy https://github.com/you/gazette.git", or run "npx questcrier connect github".\n  It is remembered for next time.',
    );
  }
  const branchName = asked.branch ?? (asked.remote ? undefined : record.branch) ?? pagesBranch;
  const account = readAccounts(root).github;
  const github = account?.remote === address && branchName === pagesBranch ? account : undefined;

  async function openBranch(address: string, scratch: string): Promise<Branch> {
    if (!github) {
      const given = asked.remote ?? (await remoteAt(address, root));
      return openGitBranch(await openRemote(given, branchName, root, scratch));
    }
    progress?.('Asking GitHub');
    const site = await openGitHubSite(github, scratch);
    adoptUrl(root, site);
    return { ...site.branch, address };
  }

  return withScratch(tmpdir(), async (scratch) => {
    const branch = await openBranch(address, scratch);
    const out = join(scratch, 'site');
    asked.onBuilding?.();
    const edition = await makeSite({ root, out, progress });
    asked.onBuilt?.(edition);

    const derived = await idFromHistory(root);
    const guarded = asked.replace ? undefined : branch.before;
    if (guarded) await refuseAnothers(guarded, { edition, recorded: record.id, derived }, branch.name);
    const id = record.id ?? guarded?.catalogue?.id ?? derived ?? newId();
    // Saved first, so that a push which is cut off after it has arrived is still known for this campaign's.
    updateRecord(root, { id });
    addCampaignId(out, id);
    progress?.('Uploading');
    const changed = await branch.replace(out);
    updateRecord(root, { remote: branch.address, branch: branchName });
    noteOnline(root, edition);

    const seenAt = github || (asked.wait && !isAbsolute(branch.address)) ? edition.config.url : undefined;
    if (seenAt) {
      progress?.('Waiting for the site to appear, which takes a minute or two');
      if (github && !changed && (await pagesFailure(github))) await rebuildPages(github);
      const catalogue = readFileSync(join(out, catalogueName), 'utf8');
      await waitForSite(seenAt, catalogue, github && (() => pagesFailure(github)));
    }
    noteShown(root);
    return { edition, target: branch.name, changed, seenAt };
  });
}
