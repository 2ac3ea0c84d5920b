import { unzipSync, type Zippable, zipSync } from 'fflate';
import { Refusal } from '../../../base/problems.ts';
import { isByProduct } from '../../../campaign/stray-files.ts';
import { mostBytes } from '../file-types.ts';

/** Where Office and OpenDocument files name people and their folders: elements, and then attributes. */
const personal =
  /(?<=<(?:dc:creator|cp:lastModifiedBy|meta:initial-creator|meta:printed-by|meta:creator-initials|Company|Manager|author)(?: [^<>/]{0,200})?>)[^<]+|(?<=\s(?:w:author|w:initials|w15:author|w15:userId|userName|userId)=")[^"]+|(?<=<(?:person|p:cmAuthor|p188:author)\s[^<>]{0,400}\b(?:displayName|name|initials)=")[^"]+|(?<=<x15ac:absPath url=")[^"]+/g;

export function unzip(bytes: Uint8Array): [name: string, content: Buffer][] {
  let total = 0;
  const entries = unzipSync(bytes, {
    filter({ originalSize }) {
      total += originalSize;
      if (total > mostBytes) throw new Refusal('unpacks to more than can be looked through. Split it up');
      return true;
    },
  });
  return Object.entries(entries).map(([name, content]) => [name, Buffer.from(content)]);
}

/** The same bytes for the same files. ZIP files hold local time, so a fixed one is the same in every time zone. */
export function zip(files: Zippable): Buffer {
  return Buffer.from(zipSync(files, { mtime: new Date(2000, 0, 1, 12) }));
}

export function isOfficeFile(entries: [string, Buffer][]): boolean {
  return entries.some(([name]) => name === '[Content_Types].xml' || name === 'META-INF/manifest.xml');
}

/** An office document without people's names, or an archive without stray files. What either holds is cleaned too. */
export async function cleanZip(
  bytes: Buffer,
  cleanFile: (name: string, bytes: Buffer) => Promise<Buffer>,
): Promise<Buffer> {
  const entries = unzip(bytes);
  const isOffice = isOfficeFile(entries);
  const kept: Zippable = {};
  let changed = false;
  for (const [name, content] of entries) {
    if (!isOffice && name.split('/').some(isByProduct)) {
      changed = true;
      continue;
    }
    const cleaned =
      isOffice && name.endsWith('.xml')
        ? Buffer.from(content.toString('latin1').replace(personal, ''), 'latin1')
        : await cleanFile(name, content).catch((error: Error) => {
            throw new Refusal(`holds "${name}", which ${error.message}`);
          });
    changed ||= !cleaned.equals(content);
    // OpenDocument and EPUB readers look for this entry uncompressed.
    kept[name] = [cleaned, name === 'mimetype' ? { level: 0 } : {}];
  }
  return changed ? zip(kept) : bytes;
}
