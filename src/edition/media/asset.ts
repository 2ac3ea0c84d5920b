import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { Refusal } from '../../base/problems.ts';
import type { Address } from '../model.ts';
import type { SiteFile } from '../site-file.ts';
import { describeDocument } from './document.ts';
import { isPicture, mostBytes } from './file-types.ts';
import { sizeInWords } from './label.ts';

export { isPicture };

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

interface MediaFile extends SiteFile {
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
}

const described = new Map<string, { state: string; asset: Promise<Asset> }>();

/** A picture to show in a page. It reads the picture's size and draws nothing yet. */
export function describeAsset(source: string): Promise<Asset> {
  return describe(source, 'shown');
}

/** A file that a link leads to. A picture is published whole, less its metadata. */
export function describeDownload(source: string): Promise<Asset> {
  return describe(source, 'download');
}

async function describe(source: string, use: 'shown' | 'download'): Promise<Asset> {
  const name = basename(source);
  const { size, mtimeMs, ctimeMs } = await stat(source);
  if (size > mostBytes) {
    throw new Refusal(`"${name}" is ${sizeInWords(size)}, and the limit is ${sizeInWords(mostBytes)}.`);
  }
  const [key, state] = [`${use} ${source}`, `${size} ${mtimeMs} ${ctimeMs}`];
  const known = described.get(key);
  if (known?.state === state) return known.asset;
  const asset = isPicture(name)
    ? import('./picture.ts').then(({ describePicture }) => describePicture(source, use))
    : describeDocument(source);
  described.set(key, { state, asset });
  return asset;
}
