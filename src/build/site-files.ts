import * as routes from '../base/routes.ts';
import { once } from '../base/lazy.ts';
import { fontsOf, themes } from '../base/themes.ts';
import { fontFile } from '../edition/look/fonts.ts';
import { mediaFiles } from '../edition/media/files.ts';
import type { Address, Edition } from '../edition/model.ts';
import type { SiteFile } from '../edition/site-file.ts';
import { formatFiles } from '../formats/files.ts';
import { lookFiles } from '../formats/look-files.ts';
import { searchFiles } from '../search/files.ts';
import type { Sources } from './sources.ts';

export interface SiteFiles {
  /** Every file, folder by folder. */
  all(): Promise<SiteFile[]>[];
  /** One file, without the work of listing those in other folders. */
  at(address: Address): Promise<SiteFile | undefined>;
}

/** The edition's files that are not Astro's pages. A build writes them all, and the live preview serves them. */
export function siteFiles({ edition, pictureCache }: Sources, basedOn?: Edition): SiteFiles {
  const groups: [folder: Address, list: () => Promise<SiteFile[]>][] = [
    [routes.media, once(() => mediaFiles(edition, pictureCache, lookFiles(edition)))],
    [routes.bundle, async () => fontsOf(edition.look.theme).map(fontFile)],
    [routes.searchFiles, once(() => searchFiles(edition, { basedOn }))],
    ['/', once(() => formatFiles(edition))],
  ];
  return {
    all: () => groups.map(([, list]) => list()),
    async at(address) {
      // The desk shows the other themes too.
      if (address.startsWith(routes.bundle))
        return Object.values(themes)
          .flatMap(fontsOf)
          .map(fontFile)
          .find((file) => file.address === address);
      const files = await groups.find(([folder]) => address.startsWith(folder))?.[1]();
      return files?.find((file) => file.address === address);
    },
  };
}

/** Starts on every file. Those of an edition that this one is `basedOn` must have been started before. */
export function startFiles(sources: Sources, basedOn?: Edition): Promise<SiteFile[]>[] {
  const files = siteFiles(sources, basedOn).all();
  // A failure is reported when the files are written.
  void Promise.allSettled(files);
  return files;
}
