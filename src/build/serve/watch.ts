import { lstatSync } from 'node:fs';
import { basename, join } from 'node:path';
import { watch } from 'chokidar';
import { componentsFolder, isWithin } from '../../edition/index.ts';
import { realPath } from '../../base/folders.ts';

/** The watcher reports one change to a file in 50 ms, so the end of a slow save can go unreported. */
const blindMs = 60;

/** Obsidian writes its window's state at every click. Only `app.json` matters to a page. */
const obsidiansOwn = /[\\/]\.obsidian[\\/](?!app\.json$)/;

/** Calls back when a file under `content/`, `public/` or `components/` comes, changes or goes, also behind a link. It gives a way to stop. */
export function watchCampaign(folder: string, changed: (path: string) => void): Promise<() => Promise<void>> {
  const root = realPath(folder);
  const content = join(root, 'content');
  const watched = [content, join(root, 'public'), join(root, componentsFolder)];
  const isWatched = (path: string): boolean => watched.some((each) => isWithin(each, path));
  const states = new Map<string, string>();
  let isReady = false;

  const watcher = watch(root, {
    // Our own saves wait beside their files, under such a name.
    ignored: (path) =>
      !isWithin(path, root) &&
      (!isWatched(path) || basename(path).startsWith('.questcrier-') || obsidiansOwn.test(path)),
    followSymlinks: false,
    atomic: false,
  });

  /** The watcher would follow a link anywhere, such as to the whole disk. */
  function follow(path: string): void {
    const target = realPath(path);
    if (isWatched(target) || isWithin(target, path) || !(path === content || isWithin(root, target))) return;
    watched.push(target);
    watcher.add(target);
  }

  function look(path: string): void {
    const state = stateOf(path);
    if (state === states.get(path)) return;
    states.set(path, state);
    changed(path);
  }

  return new Promise((resolve) =>
    watcher
      .on('all', (event, path) => {
        follow(path);
        if (!isReady || event === 'addDir') return;
        look(path);
        setTimeout(look, blindMs, path);
      })
      .on('error', (error) => console.error(`Some changes may go unnoticed: ${(error as Error).message}`))
      .on('ready', () => {
        isReady = true;
        resolve(() => watcher.close());
      }),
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
