import { lstatSync } from 'node:fs';
import { basename, join } from 'node:path';
import { watch } from 'chokidar';
import { componentsFolder, isWithin } from '../../edition/index.ts';
import { realPath } from '../../base/folders.ts';

/** Long enough for an editor to finish saving. */
const settlingMs = 20;

/** An import or a sync may go on writing for much longer, and is reported as it goes. */
const longestWaitMs = 500;

/** The watcher reports one change to a file in 50 ms, so the end of a slow save can go unreported. */
const blindMs = 60;

/** Obsidian writes its window's state at every click. Only `app.json` matters to a page. */
const obsidiansOwn = /[\\/]\.obsidian[\\/](?!app\.json$)/;

/**
 * Calls back with the files under `content/`, `public/` or `components/` that came, changed or went, also behind a
 * link, once they have settled. `noticed` is called at once. It gives a way to stop.
 */
export function watchCampaign(
  folder: string,
  changed: (paths: string[]) => void,
  noticed?: () => void,
): Promise<() => Promise<void>> {
  const root = realPath(folder);
  const content = join(root, 'content');
  const watched = [content, join(root, 'public'), join(root, componentsFolder)];
  const isWatched = (path: string): boolean => watched.some((each) => isWithin(each, path));
  const states = new Map<string, string>();
  const touched = new Set<string>();
  let settling: NodeJS.Timeout | undefined;
  let latest = 0;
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
    if (touched.size === 0) latest = Date.now() + longestWaitMs;
    touched.add(path);
    if (Date.now() > latest) return;
    clearTimeout(settling);
    settling = setTimeout(report, settlingMs);
  }

  function report(): void {
    const paths = [...touched].filter((path) => {
      const [before, now] = [states.get(path), stateOf(path)];
      states.set(path, now);
      return now !== before;
    });
    touched.clear();
    if (paths.length > 0) changed(paths);
  }

  return new Promise((resolve) =>
    watcher
      .on('all', (event, path) => {
        follow(path);
        if (!isReady || event === 'addDir') return;
        noticed?.();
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
