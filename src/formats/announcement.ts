import type { Address, Edition, Issue } from '../edition/index.ts';
import { absolute } from './addresses.ts';
import { dateline, headline, squeeze } from './issue.ts';
import { firstPicture } from './share.ts';

/** An issue as a post in a chat. Each part is plain text on one line. */
export interface Announcement {
  newsletter: string;
  title: string;
  summary: string;
  dateline: string;
  /** These two need the campaign's `url`. */
  link?: string;
  picture?: { address: Address; url: string };
}

export function announcement(issue: Issue, { config }: Edition): Announcement {
  const address = firstPicture(issue.body.tree);
  const url = address && absolute(address, config);
  return {
    newsletter: squeeze(config.title),
    title: squeeze(headline(issue)),
    summary: squeeze(issue.summary ?? issue.description),
    dateline: squeeze(dateline(issue)),
    link: absolute(issue.address, config),
    picture: url ? { address, url } : undefined,
  };
}
