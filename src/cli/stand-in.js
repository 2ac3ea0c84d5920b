import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { installed } from './load.js';

const home = fileURLToPath(new URL('../../', import.meta.url));
const throughLinks = '--preserve-symlinks';

/** Vite and Astro read a path as a URL, so they can't bundle code in a folder such as "Campaign #2". */
export const needsStandIn = /[#%?]/.test(home) && !process.execArgv.includes(throughLinks);

/**
 * Copies the package to a temporary folder for as long as this process lives, and gives the arguments with which
 * Node starts that copy. Its libraries are only linked, but Astro would see through a link to the package itself.
 */
export function standIn() {
  // Named as a build's scratch folders are, so that a later build clears it up if this process is killed.
  const folder = mkdtempSync(join(realpathSync(tmpdir()), `.questcrier-${process.pid}-`));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const copy = join(folder, 'copy', installed ? 'node_modules' : '', 'questcrier');
  for (const name of ['package.json', 'astro.config.mjs', 'src', 'content', ...(installed ? ['lib'] : [])]) {
    cpSync(join(home, name), join(copy, name), { recursive: true });
  }
  const ownLibraries = join(home, 'node_modules');
  if (existsSync(ownLibraries)) symlinkSync(ownLibraries, join(copy, 'node_modules'), 'junction');
  if (installed) symlinkSync(dirname(home), join(folder, 'node_modules'), 'junction');
  return [throughLinks, join(copy, 'src', 'cli', 'launcher.js')];
}
