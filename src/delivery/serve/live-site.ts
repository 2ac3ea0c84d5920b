import { readFile } from 'node:fs/promises';
import { loadEdition } from '../../edition/index.ts';
import type { Address, Audience } from '../../edition/model.ts';
import type { SiteFile } from '../../edition/site-file.ts';
import { fileNameOf } from '../addresses.ts';
import type { Press } from '../astro/press.ts';
import { editionFiles } from '../edition-files.ts';
import { readPublic } from '../public.ts';

/** What is at an address. It is made when asked for, and never touches the disk. */
export type LiveSite = (address: Address) => Promise<string | Uint8Array | undefined>;

/** The site as the campaign now stands. Throws a `Refusal` if it has problems. */
export async function openLiveSite(root: string, audience: Audience, press: Press): Promise<LiveSite> {
  const edition = await loadEdition(root, audience);
  const { files: publicFiles } = readPublic(root);
  await press.load(edition);
  let files: Promise<SiteFile[]> | undefined;

  return async (address) => {
    const copied = publicFiles.get(fileNameOf(address));
    if (copied) return readFile(copied);
    const page = await press.page(address.replace(/\/index\.html$/, '/'));
    if (page !== undefined || address.endsWith('/')) return page;
    files ??= editionFiles(root, edition).then((own) => [...press.assets(), ...own]);
    return (await files).find((file) => file.address === address)?.content();
  };
}
