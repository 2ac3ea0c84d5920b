import type { Address } from '../edition/model.ts';

export const notFoundAddress = '/404.html';

/** Where in the site's folder a host looks for an address. */
export function fileNameOf(address: Address): string {
  return address.replace(/\/$/, '/index.html').slice(1);
}
