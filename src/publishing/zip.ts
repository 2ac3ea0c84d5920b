import { existsSync, readFileSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { filesIn, realPath, writeWithFolder } from '../base/folders.ts';
import { Refusal } from '../base/problems.ts';
import { rename } from '../base/rename.ts';
import { catalogueName, parseCatalogue } from '../build/catalogue.ts';
import { withScratch } from '../build/scratch.ts';
import type { Build } from '../build/start-build.ts';
import { type Edition, isWithin } from '../edition/index.ts';
import { makeSite } from './make-site.ts';

function isSiteZip(file: string): boolean {
  try {
    const found = unzipSync(readFileSync(file), { filter: ({ name }) => name === catalogueName });
    return parseCatalogue(new TextDecoder().decode(found[catalogueName])) !== undefined;
  } catch {
    return false;
  }
}

/** Builds afresh into the zip file `out`, with the front page at its top. It replaces only an earlier zip of a site. */
export async function zipSite({ root, out, progress }: Build): Promise<Edition> {
  if (existsSync(out) && !(statSync(out).isFile() && isSiteZip(out)))
    throw new Refusal(`${out} already exists, and is not a zip of a site. Name another file with --out.`);
  if (['content', 'public'].some((part) => isWithin(realPath(join(root, part)), realPath(out))))
    throw new Refusal(
      `The zip can't go in ${dirname(out)}, among the campaign's own files. Name another place.`,
    );
  return withScratch(tmpdir(), async (scratch) => {
    const site = join(scratch, 'site');
    const edition = await makeSite({ root, out: site, progress });
    progress?.('Packing');
    const files = Object.fromEntries(filesIn(site).map((path) => [path, readFileSync(join(site, path))]));
    writeWithFolder(`${out}.${process.pid}.tmp`, zipSync(files));
    rename(`${out}.${process.pid}.tmp`, out);
    return edition;
  });
}
