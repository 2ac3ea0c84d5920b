import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { realPath } from './folders.ts';

const syncedName =
  /^(OneDrive|Dropbox)( ?[-(].*)?$|^(CloudStorage|Mobile Documents|iCloud ?Drive|Google Drive|My Drive|Nextcloud)$/i;
/** What Dropbox and Syncthing keep at the top of their folders, whatever those are called. */
const syncMarkers = ['.dropbox.cache', '.stfolder'];

function isSynced(folder: string): boolean {
  if (syncedName.test(basename(folder)) || folder === process.env.OneDrive) return true;
  if (syncMarkers.some((marker) => existsSync(join(folder, marker)))) return true;
  return dirname(folder) !== folder && isSynced(dirname(folder));
}

/** Where to keep working files: in `folder`, or in the user's cache folder if a sync program would upload them. */
export function unsynced(folder: string): string {
  const path = realPath(folder);
  if (!isSynced(path)) return folder;
  const name = hash('sha256', path).slice(0, 16);
  return join(envPaths('questcrier', { suffix: '' }).cache, name);
}
