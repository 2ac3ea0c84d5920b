import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { Refusal } from '../../base/problems.ts';
import { describeDocument } from './document.ts';
import { isPicture, mostBytes } from './file-types.ts';
import { sizeInWords } from './label.ts';
import type { Asset } from './model.ts';

export { isPicture };
export type * from './model.ts';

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
