import type { Asset } from './model.ts';

/** Such as "640 bytes", "12 kB" or "1.4 MB". */
export function sizeInWords(bytes: number): string {
  if (bytes < 1000) return bytes === 1 ? '1 byte' : `${bytes} bytes`;
  if (bytes < 999_500) return `${Math.round(bytes / 1000)} kB`;
  return `${Number((bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0))} MB`;
}

/** What a reader is told beside a link to a download, such as "PDF, 1.4 MB". */
export function typeAndSize({ typeName, size }: Asset): string {
  return size === undefined ? typeName : `${typeName}, ${sizeInWords(size)}`;
}

/** The address of a copy that browsers show, for a download that they don't. */
export function viewableCopy({ mediaType, picture }: Asset): string | undefined {
  return mediaType === 'image/tiff' ? picture?.largest : undefined;
}
