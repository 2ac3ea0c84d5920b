import { addressOf } from '../base/address.ts';
import * as routes from '../base/routes.ts';
import type { Edition } from '../edition/index.ts';
import type { SiteFile } from '../edition/site-file.ts';
import { isOnOpenWeb } from '../edition/open-web.ts';
import { feed } from './feed.ts';
import { sitemap } from './sitemap.ts';
import { issueText } from './text/index.ts';

/** Many hosts name no charset for a text file, and then only this mark makes a browser read it as UTF-8. */
function withByteOrderMark(text: string): string {
  return /[^\n -~]/.test(text) ? `\ufeff\n${text}` : text;
}

/** Each issue's plain text and, for a public site that has a `url`, the feed and the sitemap. */
export async function formatFiles(edition: Edition): Promise<SiteFile[]> {
  const { config, issues } = edition;
  const warning =
    edition.audience === 'gm' ? "GM'S PREVIEW, WITH DRAFTS AND SECRETS. DON'T SEND THIS TO PLAYERS.\n\n" : '';
  const texts = issues.map((issue) => ({
    address: addressOf(routes.plainText, issue),
    madeFrom: issue,
    content: async () => withByteOrderMark(warning + issueText(issue, config)),
  }));
  if (!isOnOpenWeb(config)) return texts;
  return [
    ...texts,
    { address: routes.feed, content: async () => feed(edition) },
    { address: routes.sitemap, content: async () => sitemap(edition) },
  ];
}

export function leftOutWithoutUrl({ config }: Edition): string | undefined {
  if (config.url || config.private) return undefined;
  return 'Left out the feed, the sitemap and pictures in chat previews: they need "url" in content/campaign.yaml.';
}
