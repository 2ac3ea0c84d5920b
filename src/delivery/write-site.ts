import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { mediaFiles } from '../edition/media/files.ts';
import type { Edition } from '../edition/model.ts';
import type { Press } from './astro/press.ts';

interface Run {
  root: string;
  edition: Edition;
  press: Press;
}

/** Writes the whole site into `folder`. */
export async function writeSite(folder: string, { root, edition, press }: Run): Promise<void> {
  await press.load(edition);
  const media = await mediaFiles(edition, join(root, '.questcrier', edition.audience));
  for (const file of [...press.assets(), ...(await press.pages()), ...media]) {
    const path = join(folder, file.address.replace(/\/$/, '/index.html'));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, await file.content());
  }
}
