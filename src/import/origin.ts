import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import type { SourcePage } from '../campaign/page.ts';
import type { Manuscript, Source } from './manuscript.ts';

const originLine = /^# Imported from (.+) \(([\da-f]{8})\)$/m;

export function fingerprint(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex').slice(0, 8);
}

/** A YAML comment, by which a later import knows the page however it has been edited, renamed or moved. */
export function originComment({ name }: Source, print: string): string {
  return `# Imported from ${name.replace(/\s+/g, ' ')} (${print})`;
}

export function originOf({ text, bodyStart }: SourcePage): { name: string; print: string } | undefined {
  const [, name, print] = originLine.exec(text.slice(0, bodyStart)) ?? [];
  return name && print ? { name, print } : undefined;
}

interface EarlierImports {
  /** The page made from this very file. */
  same(source: Source, print: string): SourcePage | undefined;
  /** The page made from this file before it was changed. */
  changed(manuscript: Manuscript): SourcePage | undefined;
}

export function earlierImports(pages: SourcePage[]): EarlierImports {
  const fold = (name: string): string => name.normalize('NFC').replace(/\s+/g, ' ');
  const imported = pages.flatMap((page) => {
    const origin = originOf(page);
    return origin ? { page, ...origin } : [];
  });
  const byName = Map.groupBy(imported, ({ name }) => posix.basename(name));
  const alike = ({ name }: Source): typeof imported => byName.get(posix.basename(fold(name))) ?? [];
  return {
    same: (source, print) => alike(source).find((earlier) => earlier.print === print)?.page,
    changed: ({ source, fields }) =>
      alike(source).find(({ name, page }) => {
        const [before, now] = [`/${name}`, `/${fold(source.name)}`];
        // Two files can share a bare name such as notes.txt, so that alone says too little.
        if (before === now && name.includes('/')) return true;
        return (before.endsWith(now) || now.endsWith(before)) && page.fields.title === fields.title;
      })?.page,
  };
}
