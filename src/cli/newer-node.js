import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const manifest = new URL('../../package.json', import.meta.url);

/** The oldest Node that Astro runs on. */
const least = '22.23.4';

/** @param {string} version Such as 20.19.2. */
export function isNewEnough(version) {
  return version.localeCompare(least, 'en', { numeric: true }) >= 0;
}

/** The path of the Node that the package pins. Without it, the program ends. */
export function newerNode() {
  const pinned = JSON.parse(readFileSync(manifest, 'utf8')).devDependencies.node;
  const node = findNode(pinned);
  if (node) return node;
  console.error(
    `Questcrier needs Node ${least} or later, and npx could not provide Node ${pinned}.\n` +
      '  Check your connection, or install a newer Node from nodejs.org.',
  );
  process.exit(1);
}

/** A checkout has that Node among its packages. Elsewhere npx is asked, and its answer is kept, as it is slow. */
function findNode(pinned) {
  const note = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'questcrier', `node-${pinned}`);
  const isPinned = (path) =>
    spawnSync(path, ['--version'], { encoding: 'utf8' }).stdout?.trim() === `v${pinned}`;
  const known = [
    fileURLToPath(new URL('node_modules/node/bin/node', manifest)),
    ...(existsSync(note) ? [readFileSync(note, 'utf8')] : []),
  ].find((path) => path && isPinned(path));
  if (known) return known;

  console.error(
    `Node ${process.versions.node} is too old for Questcrier, so it will use Node ${pinned} from npm.`,
  );
  // The package called "node" fetches one of these with an install script, which npm 12 doesn't run.
  const system = `${process.platform.replace('win32', 'win')}-${process.arch.replace('ia32', 'x86')}`;
  const name = system === 'darwin-arm64' ? `node-bin-${system}` : `node-${system}`;
  // On Windows npx is a batch file, which only a shell can run.
  const asked = spawnSync(`npx --yes --package=${name}@${pinned} -- node -p process.execPath`, {
    shell: true,
    cwd: new URL('.', manifest),
    encoding: 'utf8',
  });
  const path = asked.stdout?.trim();
  if (!path || !isPinned(path)) return undefined;
  try {
    mkdirSync(dirname(note), { recursive: true });
    writeFileSync(note, path);
  } catch {
    // With no home to write in, each run asks again.
  }
  return path;
}
