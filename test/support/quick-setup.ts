import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The quick set's files share modules, whose `afterAll` follows only the first. So one folder takes what they leave. */
export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'questcrier-run-'));
  Object.assign(process.env, { TMPDIR: folder, TEMP: folder });
  return () => rmSync(folder, { recursive: true, force: true });
}
