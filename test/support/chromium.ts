import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { chromium } from 'playwright-core';
import { canInstall, findOnPath, installPackages } from './programs.ts';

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
  return findOnPath(...names) ?? [...usualPlaces, chromium.executablePath()].find(existsSync);
}

function install() {
  if (canInstall) return installPackages('chromium');
  const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
  execFileSync(process.execPath, [join(playwright, 'cli.js'), 'install', '--no-shell', 'chromium'], {
    stdio: 'inherit',
  });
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
