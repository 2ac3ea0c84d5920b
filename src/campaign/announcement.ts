import { memoize } from '../base/lazy.ts';
import { passageOf, type Passage } from './facts/passage.ts';
import { schemas } from './front-matter.ts';
import type { Campaign, SourcePage } from './page.ts';

/** The announcement as the text of a page that has no id. */
export const announcementPassage = memoize(
  ({ config, settingsFile, placeOfSetting, components }: Campaign): Passage | undefined => {
    if (config.announcement === undefined) return undefined;
    const place = (): ReturnType<SourcePage['placeOf']> => placeOfSetting(['announcement']);
    const fields = schemas.page.parse({ title: 'Announcement' });
    const page = {
      kind: 'page',
      id: '',
      file: settingsFile,
      text: '',
      bodyStart: 0,
      fields,
      components,
      placeOf: place,
    };
    return passageOf(page as SourcePage, [{ markdown: config.announcement, place }]);
  },
);
