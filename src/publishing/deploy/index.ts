import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Refusal } from '../../base/problems.ts';
import { build } from '../../build/build.ts';
import { addCampaignId } from '../../build/catalogue.ts';
import { withScratch } from '../../build/scratch.ts';
import type { Edition } from '../../edition/index.ts';
import { readBranch, replaceBranch } from './branch.ts';
import { idFromHistory, refuseAnothers } from './owner.ts';
import { newId, readRecord, updateRecord } from './record.ts';
import { openRemote, remoteAt } from './remote.ts';

interface Deployment extends Omit<Parameters<typeof build>[0], 'out'> {
  /** Without it, the site goes where it last went. */
  remote?: string;
  branch?: string;
  /** Whether to replace another campaign's site. */
  replace?: boolean;
}

interface DeployReport {
  edition: Edition;
  /** Such as "gh-pages at origin". */
  target: string;
  changed: boolean;
}

/** Builds afresh, so that nothing stale or stray in `dist` is published, and pushes that alone. */
export async function deploy({ root, progress, ...asked }: Deployment): Promise<DeployReport> {
  const record = readRecord(root);
  const given = asked.remote ?? (record.remote && (await remoteAt(record.remote, root)));
  if (!given) {
    throw new Refusal(
      'Say where the site goes, as in "npx questcrier deploy https://github.com/you/gazette.git".\n  It is remembered for next time.',
    );
  }
  const branch = asked.branch ?? (asked.remote ? undefined : record.branch) ?? 'gh-pages';

  return withScratch(tmpdir(), async (scratch) => {
    const remote = await openRemote(given, branch, root, scratch);
    const before = await readBranch(remote);
    const out = join(scratch, 'site');
    const edition = await build({ root, out, progress });

    const derived = await idFromHistory(root);
    const guarded = asked.replace ? undefined : before;
    if (guarded) await refuseAnothers(guarded, { edition, recorded: record.id, derived }, remote.name);
    const id = record.id ?? guarded?.catalogue?.id ?? derived ?? newId();
    // Saved first, so that a push which is cut off after it has arrived is still known for this campaign's.
    updateRecord(root, { id });
    addCampaignId(out, id);
    const changed = await replaceBranch(remote, out, before);
    updateRecord(root, { remote: remote.address, branch });
    return { edition, target: remote.name, changed };
  });
}
