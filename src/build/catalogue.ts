import { hash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { fileNameOf } from '../base/address.ts';
import * as routes from '../base/routes.ts';
import { filesIn } from '../base/folders.ts';

export const catalogueName = fileNameOf(routes.catalogue);

const catalogueSchema = z.object({
  generator: z.literal('questcrier'),
  /** The campaign's id, in a site that was deployed. */
  id: z.string().optional(),
  title: z.string(),
  /** In a private site, what `deploy` knows some of its pages by. */
  marks: z.array(z.string()).optional(),
  files: z.array(z.object({ path: z.string(), size: z.int().min(0), sha256: z.hash('sha256') })),
});

/** Every file of a site but the catalogue itself. Paths have forward slashes and are not percent-encoded. */
export type Catalogue = z.output<typeof catalogueSchema>;
export type CatalogueEntry = Catalogue['files'][number];

export interface MadeFile extends CatalogueEntry {
  /** What a page is stamped with. */
  revision?: string;
  /** Whether a device's saved edition is usable without it, as with the GM's own files. */
  isOptional?: boolean;
}

export function sha256(content: string | Uint8Array): string {
  return hash('sha256', content);
}

export function catalogueEntry(path: string, content: Uint8Array): CatalogueEntry {
  return { path, size: content.length, sha256: sha256(content) };
}

/** What is in the folder. Files that are `known` are not read again. */
export function catalogueEntries(folder: string, known: MadeFile[] = []): MadeFile[] {
  const byPath = new Map(known.map((entry) => [entry.path, entry]));
  return filesIn(folder)
    .filter((path) => path !== catalogueName)
    .map((path) => byPath.get(path) ?? catalogueEntry(path, readFileSync(join(folder, path))));
}

/** Lists what is in the folder, so it is the last step of a build. */
export async function writeCatalogue(
  folder: string,
  about: Pick<Catalogue, 'title' | 'marks'>,
  known?: CatalogueEntry[],
): Promise<void> {
  const files = catalogueEntries(folder, known).map(({ path, size, sha256 }) => ({ path, size, sha256 }));
  save(folder, { generator: 'questcrier', ...about, files });
}

export function addCampaignId(folder: string, id: string): void {
  save(folder, {
    id,
    ...catalogueSchema.parse(JSON.parse(readFileSync(join(folder, catalogueName), 'utf8'))),
  });
}

function save(folder: string, catalogue: Catalogue): void {
  writeFileSync(join(folder, catalogueName), `${JSON.stringify(catalogue, null, 1)}\n`);
}

/** Nothing if the text is not a catalogue. Its paths are as given, and may lead anywhere. */
export function parseCatalogue(text: string): Catalogue | undefined {
  try {
    return catalogueSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
