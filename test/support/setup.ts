import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { chromiumPath } from './chromium.ts';

declare module 'vitest' {
  interface ProvidedContext {
    runFolder: string;
    chromium: { path: string } | { failure: string };
  }
}

/** Runs once, before any test file: they get a folder to share and a browser. */
export default function setup(project: TestProject) {
  try {
    project.provide('chromium', { path: chromiumPath() });
  } catch (error) {
    // Each test that needs the browser fails with this, and the others still run.
    project.provide('chromium', { failure: String(error) });
  }
  const folder = mkdtempSync(join(tmpdir(), 'questcrier-run-'));
  project.provide('runFolder', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
