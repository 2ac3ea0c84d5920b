import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import type { SourcePage } from '../campaign/page.ts';
import type { Manuscript, Origin } from './manuscript.ts';

const originLine = /^# Imported from (.+) \(([\da-f]{8})\)$/m;

export function fingerprintOf(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 8);
}

/** A YAML comment, by which a later import knows the page however it has been edited, renamed or moved. */
export function originComment({ name, fingerprint }: Origin): string {
  return `# Imported from ${name.replace(/\s+/g, ' ')} (${fingerprint})`;
}

export function originOf({ text, bodyStart }: SourcePage): Origin | undefined {
  const [, name, fingerprint] = originLine.exec(text.slice(0, bodyStart)) ?? [];
  return name && fingerprint ? { name, fingerprint } : undefined;
}

/**
 * A function that finds the page that an earlier import made from a manuscript, and says if its source has changed
 * since.
 */
export function earlierImports(
  pages: SourcePage[],
): (manuscript: Manuscript) => { file: string; isChanged: boolean } | undefined {
  const fold = (name: string): string => name.normalize('NFC').replace(/\s+/g, ' ');
  const imported = pages.flatMap((page) => {
    const origin = originOf(page);
    return origin ? { page, ...origin } : [];
  });
  const byName = Map.groupBy(imported, ({ name }) => posix.basename(fold(name)));
  return ({ origin, fields }) => {
    const alike = byName.get(posix.basename(fold(origin.name))) ?? [];
    const same = alike.find(({ fingerprint }) => fingerprint === origin.fingerprint);
    const found =
      same ??
      alike.find(({ name, page }) => {
        const [before, now] = [`/${fold(name)}`, `/${fold(origin.name)}`];
        // Two files can share a bare name such as notes.txt, so that alone says too little.
        if (before === now && name.includes('/')) return true;
        return (before.endsWith(now) || now.endsWith(before)) && page.fields.title === fields.title;
      });
    return found && { file: found.page.file, isChanged: !same };
  };
}
