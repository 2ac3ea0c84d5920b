import type { Address, Audience } from '../../edition/model.ts';
import type { SiteFile } from '../../edition/site-file.ts';
import { searchFiles } from '../../search/files.ts';
import { searchFolder } from '../../search/guide.ts';
import { fileNameOf } from '../addresses.ts';
import type { Press } from '../astro/press.ts';
import { editionFiles, readSources } from '../sources.ts';

/** What is at an address. It is made when asked for, and never touches the disk. */
export type LiveSite = (address: Address) => Promise<string | Uint8Array | undefined>;

/** The site as the campaign now stands. Throws a `Refusal` if it has problems. */
export async function openLiveSite(root: string, audience: Audience, press: Press): Promise<LiveSite> {
  const sources = await readSources(root, audience);
  const { edition, publicFiles } = sources;
  await press.load(edition);
  let files: Promise<SiteFile[]> | undefined;
  let search: Promise<SiteFile[]> | undefined;

  return async (address) => {
    const copied = publicFiles.get(fileNameOf(address));
    if (copied) return copied();
    const page = await press.page(address.replace(/\/index\.html$/, '/'));
    if (page !== undefined || address.endsWith('/')) return page;
    const candidates = address.startsWith(searchFolder)
      ? await (search ??= searchFiles(edition))
      : [...press.assets(), ...(await (files ??= editionFiles(sources)))];
    return candidates.find((file) => file.address === address)?.content();
  };
}
