import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of these programs that is on `PATH`. */
export function findOnPath(...names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

/** Ubuntu has apt too, but its browsers are snaps, which don't run in a container. */
export const canInstall =
  process.getuid?.() === 0 && existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');

export function installPackages(...packages: string[]) {
  const aptGet = (...args: string[]) =>
    execFileSync('apt-get', ['-qq', '-o', 'DPkg::Lock::Timeout=300', ...args], {
      stdio: 'inherit',
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  aptGet('update');
  aptGet('install', '--no-install-recommends', 'fonts-liberation', 'fonts-dejavu-core', ...packages);
}

/** A program's path. If it is missing, its Debian package is installed where that is possible. */
export function programPath(debianPackage: string, ...names: string[]) {
  if (!findOnPath(...names) && canInstall) installPackages(debianPackage);
  const path = findOnPath(...names);
  if (!path) throw new Error(`${names[0]} is not on PATH. Debian has it in the package ${debianPackage}.`);
  return path;
}
