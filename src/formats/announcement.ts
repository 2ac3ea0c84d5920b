import * as routes from '../base/routes.ts';
import type { Address, Edition, Issue } from '../edition/index.ts';
import { absolute, webLink } from './addresses.ts';
import { dateline, headline, squeeze } from './issue.ts';
import { pictureOf } from './share.ts';

/** An issue as a post in a chat. Each part is plain text on one line. */
export interface Announcement {
  newsletter: string;
  title: string;
  summary: string;
  dateline: string;
  /** The site's second ink, as `#rrggbb`. */
  colour: string;
  /** These two need the campaign's `url`. */
  link?: string;
  picture?: { address: Address; url: string };
}

/** For a private site it has nothing of the campaign, since a channel may have more members than the site has readers. */
export function announcement(issue: Issue, edition: Edition): Announcement {
  const { config, look, t } = edition;
  const colour = look.palettes.day.structure;
  if (config.private) {
    // An id with letters in it may be the issue's title.
    const link = webLink(/\p{L}/u.test(issue.id) ? routes.front : issue.address, config);
    return { newsletter: '', title: t('A new issue is out'), summary: '', dateline: '', colour, link };
  }
  const address = pictureOf(issue, edition);
  const url = address && absolute(address, config);
  return {
    newsletter: squeeze(config.title),
    title: squeeze(headline(issue)),
    summary: squeeze(issue.summary ?? issue.description),
    dateline: squeeze(dateline(issue)),
    colour,
    link: absolute(issue.address, config),
    picture: url ? { address, url } : undefined,
  };
}
