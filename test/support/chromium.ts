import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from 'playwright-core';

const names = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
const usualPlaces = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

function find() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  return [...onPath, ...usualPlaces, chromium.executablePath()].find((path) => existsSync(path));
}

function install() {
  const run = (command: string, ...args: string[]) =>
    execFileSync(command, args, {
      stdio: 'inherit',
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  // Ubuntu has apt too, but its Chromium is a snap, which doesn't run in a container.
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release')) {
    run('apt-get', 'update', '-qq');
    run(
      'apt-get',
      '-o',
      'DPkg::Lock::Timeout=300',
      'install',
      '-qq',
      '--no-install-recommends',
      'chromium',
      'fonts-liberation',
    );
  } else {
    const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
    run(process.execPath, join(playwright, 'cli.js'), 'install', '--no-shell', 'chromium');
  }
}

/** The browser named by `CHROME_PATH`, or else one that is on this machine, or else a newly installed one. */
export function chromiumPath() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, where there is no browser.`);
  if (!chosen && !find()) install();
  const path = chosen || find();
  if (!path) throw new Error('The tests need Chrome or Chromium. Install one, or set CHROME_PATH.');
  return path;
}

/** How to launch that browser so that it asks no other host for anything. */
export function chromiumOptions(executablePath = chromiumPath()) {
  const args = [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
  ];
  return { executablePath, args };
}
