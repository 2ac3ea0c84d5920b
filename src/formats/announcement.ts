import type { Address, Edition, Issue } from '../edition/index.ts';
import { absolute } from './addresses.ts';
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

export function announcement(issue: Issue, { config, look }: Edition): Announcement {
  const address = pictureOf(issue);
  const url = address && absolute(address, config);
  return {
    newsletter: squeeze(config.title),
    title: squeeze(headline(issue)),
    summary: squeeze(issue.summary ?? issue.description),
    dateline: squeeze(dateline(issue)),
    colour: look.palettes.day.structure,
    link: absolute(issue.address, config),
    picture: url ? { address, url } : undefined,
  };
}
