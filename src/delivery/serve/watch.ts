import { join } from 'node:path';
import { watch } from 'chokidar';
import { holds } from '../folders.ts';

/** Calls back for every sign of a change under `content/` or `public/`, often several times for one save. */
export function watchCampaign(root: string, changed: () => void): Promise<void> {
  const isWatched = (path: string): boolean =>
    holds(join(root, 'content'), path) || holds(join(root, 'public'), path);
  const watcher = watch(root, {
    ignored: (path) => !holds(path, root) && !isWatched(path),
    ignoreInitial: true,
    followSymlinks: false,
    atomic: false,
  });
  return new Promise((resolve) =>
    watcher
      .on('all', changed)
      // The watcher reports one change to a file in 50 ms, so the end of a slow save shows only as a raw event.
      .on('raw', (_event, _name, details) => {
        const { watchedPath } = details as { watchedPath?: string };
        if (watchedPath && isWatched(watchedPath)) changed();
      })
      .on('error', (error) => console.error(`Some changes may go unnoticed: ${(error as Error).message}`))
      .on('ready', resolve),
  );
}
