import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { chromiumPath } from './chromium.ts';
import { programPath } from './programs.ts';

export type Program = 'chromium' | 'firefox' | 'webkitDriver' | 'xvfb';

declare module 'vitest' {
  interface ProvidedContext {
    runFolder: string;
    programs: Record<Program, { path?: string; failure?: string }>;
  }
}

/** A program that can't be had is reported by each test that needs it, and the others still run. */
function attempt(find: () => string) {
  try {
    return { path: find() };
  } catch (error) {
    return { failure: String(error) };
  }
}

/** Runs once, before any test file: they get a folder to share, and the browsers. */
export default function setup(project: TestProject) {
  project.provide('programs', {
    chromium: attempt(chromiumPath),
    firefox: attempt(() => programPath('firefox-esr', 'firefox-esr', 'firefox', 'firefox.exe')),
    webkitDriver: attempt(() => programPath('webkit2gtk-driver', 'WebKitWebDriver')),
    xvfb: attempt(() => programPath('xvfb', 'Xvfb')),
  });
  const folder = mkdtempSync(join(tmpdir(), 'questcrier-run-'));
  project.provide('runFolder', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
