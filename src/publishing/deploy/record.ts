import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { Refusal } from '../../base/problems.ts';
import { rename } from '../../base/rename.ts';

const recordName = 'deploy.json';

const randomId = z.string().regex(/^[\da-f]{32}$/);

const recordSchema = z.looseObject({
  /** Tells this campaign's site from another's. It is published, and says nothing about the campaign. */
  id: randomId.optional(),
  /** Where the site last went, with no password or token. */
  remote: z.string().optional(),
  branch: z.string().optional(),
  /** Names this campaign's file of tokens in the user's config folder. It opens nothing by itself. */
  accounts: randomId.optional(),
});

/** What `deploy` remembers. It is a file at the top of the campaign folder, so backups and clones have it too. */
export type DeployRecord = z.output<typeof recordSchema>;

export function newId(): string {
  return randomBytes(16).toString('hex');
}

export function readRecord(root: string): DeployRecord {
  const path = join(root, recordName);
  if (!existsSync(path)) return {};
  const text = new TextDecoder().decode(readFileSync(path));
  try {
    return recordSchema.parse(JSON.parse(text));
  } catch {
    throw new Refusal(
      `${path} is damaged.\n  Put back an earlier copy, or delete it and name the remote again.`,
    );
  }
}

/** Changes the given fields, and keeps the rest. */
export function updateRecord(root: string, changes: DeployRecord): void {
  const before = readRecord(root);
  const after = { ...before, ...changes };
  if (JSON.stringify(after) === JSON.stringify(before)) return;
  const path = join(root, recordName);
  writeFileSync(`${path}.tmp`, `${JSON.stringify(after, null, 2)}\n`);
  rename(`${path}.tmp`, path);
}
