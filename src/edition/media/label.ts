import { english } from '../../language/translator.ts';
import type { Translate } from '../../language/wording.ts';
import type { Asset } from './model.ts';

/** Such as "640 bytes", "12 kB" or "1.4 MB". */
export function sizeInWords(bytes: number, t: Translate = english): string {
  if (bytes < 1000) return t('{count} byte|{count} bytes', { count: bytes });
  if (bytes < 999_500) return t('{size} kB', { size: Math.round(bytes / 1000) });
  return t('{size} MB', {
    size: Number((bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)).toLocaleString(t.locale),
  });
}

/** What a reader is told beside a link to a download, such as "PDF, 1.4 MB". */
export function typeAndSize({ typeName, size }: Asset, t: Translate): string {
  return size === undefined ? typeName : `${typeName}, ${sizeInWords(size, t)}`;
}

/** The address of a copy that browsers show, for a download that they don't. */
export function viewableCopy({ mediaType, picture }: Asset): string | undefined {
  return mediaType === 'image/tiff' ? picture?.largest : undefined;
}
