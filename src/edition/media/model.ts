import type { Address } from '../../base/address.ts';
import type { SiteFile } from '../site-file.ts';

/** What an `<img>` needs. */
export interface Picture {
  src: Address;
  /** Missing when there is only `src`. Its addresses hold no space or comma. */
  srcset?: string;
  /** The most detailed copy that browsers show. */
  largest: Address;
  width: number;
  height: number;
}

export interface MediaFile extends SiteFile {
  /** Whether it is slow enough to make to be worth keeping between builds. */
  costly?: boolean;
}

/** A picture or a download. Its addresses hold a hash of its content and its name, but not its folder. */
export interface Asset {
  /** An absolute path, which is never published. */
  source: string;
  /** Where a link leads. It, and the four fields below, describe the published file. */
  address: Address;
  name: string;
  mediaType: string;
  /** Such as "PDF". */
  typeName: string;
  /** In bytes. Missing for a picture that is only shown. */
  size?: number;
  /** Missing for what is not a picture. */
  picture?: Picture;
  files: MediaFile[];
  /** A small copy for lists. It is published only for a page's own picture. */
  thumbnail?: MediaFile;
}
