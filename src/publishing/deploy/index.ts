import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Edition } from '../../edition/index.ts';
import { build } from '../../build/build.ts';
import { withScratch } from '../../build/scratch.ts';
import { readBranch, replaceBranch } from './branch.ts';
import { openRemote } from './remote.ts';

interface Deployment extends Omit<Parameters<typeof build>[0], 'out'> {
  remote: string;
  branch: string;
}

interface DeployReport {
  edition: Edition;
  /** Such as "gh-pages at origin". */
  target: string;
  changed: boolean;
}

/** Builds afresh, so that nothing stale or stray in `dist` is published, and pushes that alone. */
export function deploy({ root, remote: given, branch, progress }: Deployment): Promise<DeployReport> {
  return withScratch(tmpdir(), async (scratch) => {
    const remote = await openRemote(given, branch, root, join(scratch, 'git'));
    const before = await readBranch(remote);
    const out = join(scratch, 'site');
    const edition = await build({ root, out, progress });
    return { edition, target: remote.name, changed: await replaceBranch(remote, out, before) };
  });
}
