import { readFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { slug } from '../../base/slug.ts';
import { addressStem, stemOf } from './address.ts';
import type { Asset } from './asset.ts';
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
  const bytes = await readFile(source);
  const type = inertType(source);
  if (type) return download(source, type, bytes, () => readFile(source));

  const { zipSync } = await import('fflate');
  const extension = slug(extname(source));
  const name = extension ? `${stemOf(source)}.${extension}` : stemOf(source);
  // ZIP files hold local time, so this is the same in every time zone.
  const zip = zipSync({ [name]: bytes }, { mtime: new Date(2000, 0, 1, 12) });
  const label = extension ? `zipped ${extension.toUpperCase()}` : zipType.label;
  return download(source, { ...zipType, label }, zip);
}
