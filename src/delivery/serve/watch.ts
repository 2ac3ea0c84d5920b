import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { watch } from 'chokidar';
import { isWithin } from '../../edition/index.ts';

/** The watcher reports one change to a file in 50 ms, so the end of a slow save can go unreported. */
const blindMs = 60;

/** Calls back when a file under `content/` or `public/` comes, changes or goes. */
export function watchCampaign(root: string, changed: () => void): Promise<void> {
  const isWatched = (path: string): boolean =>
    isWithin(join(root, 'content'), path) || isWithin(join(root, 'public'), path);
  const states = new Map<string, string>();

  function look(path: string): void {
    const state = stateOf(path);
    if (state === states.get(path)) return;
    states.set(path, state);
    changed();
  }

  const watcher = watch(root, {
    ignored: (path) => !isWithin(path, root) && !isWatched(path),
    ignoreInitial: true,
    followSymlinks: false,
    atomic: false,
  });
  return new Promise((resolve) =>
    watcher
      .on('all', (event, path) => {
        if (event === 'addDir') return;
        look(path);
        setTimeout(look, blindMs, path);
      })
      .on('error', (error) => console.error(`Some changes may go unnoticed: ${(error as Error).message}`))
      .on('ready', resolve),
  );
}

function stateOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = lstatSync(path);
    return [ino, size, mtimeMs, ctimeMs].join();
  } catch {
    return 'gone';
  }
}
