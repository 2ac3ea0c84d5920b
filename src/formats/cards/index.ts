import { memoize } from '../../base/lazy.ts';
import type { Edition, Page } from '../../edition/index.ts';
import { addressStem } from '../../edition/media/address.ts';
import type { MediaFile } from '../../edition/media/model.ts';
import { isOnOpenWeb } from '../../edition/open-web.ts';
import { dateline, squeeze } from '../issue.ts';
import type { CardText } from './draw.ts';
import { portraitCopy } from './portraits.ts';

/** How many of each series' newest issues have a card of their own. Every other page shares the site's. */
const newest = 3;

/** Raise it when the same words and look start to give another picture. */
const design = 1;

/** A card is named by all that is drawn on it, so it is drawn once and kept. */
function card({ look }: Edition, text: CardText): MediaFile {
  const drawn = [design, text, look.theme.name, look.masthead, look.logo?.src, look.banner?.src];
  return {
    address: `${addressStem('card', Buffer.from(JSON.stringify(drawn)))}.jpg`,
    costly: true,
    content: async () => (await import('./draw.ts')).drawCard(text, look),
  };
}

const cardsOf = memoize((edition: Edition) => {
  const { config, series } = edition;
  const name = squeeze(config.title);
  const issues = series.slice(0, 4).flatMap((each) => each.issues.slice(-newest));
  return {
    site: card(edition, { title: name, note: squeeze(config.description ?? '') }),
    own: new Map<Page | undefined, MediaFile>(
      issues.map((issue) => [
        issue,
        card(edition, { name, title: squeeze(issue.title), note: squeeze(dateline(issue)) }),
      ]),
    ),
  };
});

/** The picture that a chat shows with a link to a page that has none of its own. */
export function cardOf(page: Page | undefined, edition: Edition): MediaFile {
  const { site, own } = cardsOf(edition);
  return own.get(page) ?? site;
}

/** A chat needs a whole address, so there are none without the campaign's `url`. */
export function cardFiles(edition: Edition): MediaFile[] {
  if (!isOnOpenWeb(edition.config)) return [];
  const { site, own } = cardsOf(edition);
  const copies = edition.pages.flatMap((page) => portraitCopy(page, edition) ?? []);
  return [site, ...own.values(), ...new Map(copies.map((copy) => [copy.address, copy])).values()];
}
