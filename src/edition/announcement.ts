import { defineLazy } from '../base/lazy.ts';
import * as routes from '../base/routes.ts';
import { announcementPassage } from '../campaign/announcement.ts';
import { readPassage, type Viewpoint } from '../campaign/facts/passage.ts';
import type { Campaign } from '../campaign/page.ts';
import { compose, type Composer } from './bodies/compose.ts';
import type { Entry } from './entry.ts';
import type { Body, Page } from './model.ts';
import { reprint } from './reprint.ts';

/** The announcement as the text of the front page, which is in no list of pages. */
export function announcementEntry(campaign: Campaign, viewpoint: Viewpoint): Entry | undefined {
  const source = announcementPassage(campaign);
  const page = { kind: 'page', id: '', address: routes.front, title: campaign.config.title } as Page;
  return source && { source, page, reading: readPassage(source, viewpoint) };
}

/** Nothing, if all of it is secret. */
export function announcementBody(entry: Entry | undefined, composer: Composer): Body | undefined {
  if (!entry?.reading.tree.children.length) return undefined;
  composer.inclusions.check({ entry }, 'today');
  return defineLazy({ key: 'announcement' } as Body, {
    tree: () => reprint(compose(entry, 'today', composer), { prefix: 'announcement', depth: 2 }),
  });
}
