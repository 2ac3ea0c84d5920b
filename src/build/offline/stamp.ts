import type { Address } from '../../base/address.ts';
import { sha256 } from '../catalogue.ts';
import { isPage, pageStamp, revisionLength } from './inventory.ts';

export function revisionOf(text: string): string {
  return sha256(text).slice(0, revisionLength);
}

/** Ends a page with the stamp by which a device knows it. */
export function stampPage(address: Address, html: Buffer): { bytes: Buffer; revision?: string } {
  const name = address.slice(1);
  if (!isPage(name)) return { bytes: html };
  const revision = revisionOf(name + sha256(html));
  return { bytes: Buffer.concat([html, Buffer.from(pageStamp(name, revision))]), revision };
}
