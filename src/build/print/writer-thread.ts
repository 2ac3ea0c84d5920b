// The thread that finishes and writes a build's files, while the main one prints the next page.
import { join } from 'node:path';
import { parentPort } from 'node:worker_threads';
import { fileNameOf, type Address } from '../../base/address.ts';
import { writeWithFolder } from '../../base/folders.ts';
import * as routes from '../../base/routes.ts';
import { rejoinBundlerWords } from '../astro/bundler-words.ts';
import { catalogueEntry, type MadeFile } from '../catalogue.ts';
import { stampPage } from '../offline/stamp.ts';
import { relativeHtml } from '../relative.ts';

/** A page comes as Astro printed it, and any other file as it is to be written. */
export type Job = { folder: string; address: Address } & (
  { page: ArrayBuffer } | { content: string | Uint8Array }
);

/** Gives a page relative addresses, and the stamp for offline use. */
function finishPage(address: Address, page: ArrayBuffer): { bytes: Buffer; revision?: string } {
  // Read as Latin-1, a byte to a character: that is much quicker than UTF-8, and writes back the same bytes.
  const html = rejoinBundlerWords(Buffer.from(page).toString('latin1'));
  // A host shows the 404 page at any address, so nothing in it can be relative.
  const relative = address === routes.notFound ? html : relativeHtml(html, address);
  return stampPage(address, Buffer.from(relative, 'latin1'));
}

function write(job: Job): MadeFile {
  const name = fileNameOf(job.address);
  const { bytes, ...stamp } =
    'page' in job ? finishPage(job.address, job.page) : { bytes: Buffer.from(job.content) };
  writeWithFolder(join(job.folder, name), bytes);
  return { ...catalogueEntry(name, bytes), ...stamp };
}

parentPort!.on('message', (job: Job) => parentPort!.postMessage(write(job)));
