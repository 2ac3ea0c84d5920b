import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import type { z } from 'zod';
import { realPath } from '../base/folders.ts';
import { rename } from '../base/rename.ts';
import { sha256 } from '../build/catalogue.ts';

export function configFolder(): string {
  return process.env.QUESTCRIER_CONFIG || envPaths('questcrier', { suffix: '' }).config;
}

/** Names a campaign folder in the config folder. */
export function placeKey(root: string): string {
  return sha256(realPath(root)).slice(0, 16);
}

/** Nothing if the file is missing or damaged. A parser's complaint is never passed on, as it may quote a password. */
export function readPrivateFile<Value>(path: string, schema: z.ZodType<Value>): Value | undefined {
  if (!existsSync(path)) return undefined;
  const text = new TextDecoder().decode(readFileSync(path));
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Writes JSON in one move, for this user alone to read. */
export function writePrivateFile(path: string, value: unknown): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const waiting = join(dirname(path), `.${process.pid}.tmp`);
  writeFileSync(waiting, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600, flush: true });
  rename(waiting, path);
}
