import { readFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { Refusal } from '../../base/problems.ts';
import { slug } from '../../base/slug.ts';
import { addressStem, stemOf } from './address.ts';
import type { Asset } from './model.ts';
import { cleanFile } from './clean/index.ts';
import { type FileType, inertType, zipType } from './file-types.ts';

export function download(
  source: string,
  type: FileType,
  bytes: Uint8Array,
  content = async (): Promise<Uint8Array> => bytes,
): Asset {
  const address = `${addressStem(source, bytes)}.${type.extension}`;
  return {
    source,
    address,
    name: basename(address),
    mediaType: type.mediaType,
    typeName: type.label,
    size: bytes.length,
    files: [{ address, content }],
  };
}

/** A download that is no picture. One that a browser might run goes into a ZIP file, where it can't. */
export async function describeDocument(source: string): Promise<Asset> {
  const saved = await readFile(source);
  const bytes = await cleanFile(source, saved).catch((error: Error) => {
    throw new Refusal(`"${basename(source)}" ${error.message}.`);
  });
  const type = inertType(source);
  // A file that needed no cleaning is read again when it is written, rather than held in memory.
  if (type) return download(source, type, bytes, bytes === saved ? () => readFile(source) : undefined);

  const { zip } = await import('./clean/zip.ts');
  const extension = slug(extname(source));
  const name = extension ? `${stemOf(source)}.${extension}` : stemOf(source);
  const label = extension ? `zipped ${extension.toUpperCase()}` : zipType.label;
  return download(source, { ...zipType, label }, zip({ [name]: bytes }));
}
