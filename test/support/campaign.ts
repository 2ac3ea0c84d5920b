import { mkdirSync, mkdtempSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';

const folders: string[] = [];

afterAll(() => {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
});

/** An empty folder that is removed after the test file. */
export function tempFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'questcrier-')));
  folders.push(folder);
  return folder;
}

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** Writes a file in one step, so that however busy the machine is, a preview never sees it empty. */
export function saveAtOnce(root: string, name: string, text: string) {
  writeFiles(root, { saving: text });
  renameSync(join(root, 'saving'), join(root, name));
}

/** A campaign folder with these files under `content/`, and a `campaign.yaml` unless one is given. */
export function makeCampaign(files: Record<string, string | Uint8Array> = {}) {
  const root = tempFolder();
  writeFiles(join(root, 'content'), { 'campaign.yaml': 'title: The Test Gazette\n', ...files });
  return root;
}

/** The text of a page file. */
export function page(fields: Record<string, unknown>, body = '') {
  const lines = Object.entries(fields).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return `---\n${lines.join('\n')}\n---\n\n${body}\n`;
}
