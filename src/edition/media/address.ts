import { createHash } from 'node:crypto';
import { parse } from 'node:path';
import * as routes from '../../base/routes.ts';
import { slug } from '../../base/slug.ts';

/** Raise it when the same source starts to give other bytes, so that caches and mirrors take the new ones. */
const recipe = '1';

/** The readable part of a published file's name. */
export function stemOf(source: string): string {
  return [...slug(parse(source).name)].slice(0, 60).join('') || 'file';
}

/** An address up to its ending. The hash is a folder, so that a saved download has a plain name. */
export function addressStem(source: string, content: Uint8Array): string {
  const hash = createHash('sha256').update(recipe).update(content).digest('hex').slice(0, 12);
  return `${routes.media}${hash}/${stemOf(source)}`;
}
