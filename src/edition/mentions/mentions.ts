import type { Nodes, Root } from 'mdast';
import { obtain } from '../../base/lazy.ts';
import type { Composer } from '../bodies/compose.ts';
import { momentWithin, treeOf } from '../bodies/inclusions.ts';
import type { Entry } from '../entry.ts';
import { printedAnchor } from '../links/anchors.ts';
import type { Links } from '../links/links.ts';
import type { Mention, Page } from '../model.ts';
import type { Moment } from '../pages/moment.ts';
import { sentencesOf, type SentenceAround } from './sentences.ts';

/** All or part of an entry's text, as of the moment at which it is shown. */
export interface ShownText {
  entry: Entry;
  tree: Root;
  moment: Moment;
}

/**
 * For each page, the pages that mention it, in the order of `texts`. A page mentions whatever it shows: its own
 * words count first, and then those of the pages and rules that it embeds.
 */
export function gatherMentions(
  texts: ShownText[],
  { findMentions, inclusions }: Composer,
  links: Links,
): Map<Page, Mention[]> {
  const mentions = new Map<Page, Mention[]>();
  for (const own of texts) {
    const { page: host } = own.entry;
    const sentences = new Map<Nodes, SentenceAround>();
    const read = new Set<Nodes>();
    const waiting: (ShownText & { shownAt?: string; yours?: boolean })[] = [own];
    for (const text of waiting) {
      const { entry, tree, moment, shownAt } = text;
      const found = findMentions(entry, tree);
      for (const { page, block, node, span, anchor, yours } of found.mentions) {
        const list = obtain(mentions, page, () => []);
        if (page === host || list.at(-1)?.page === host) continue;
        const section = text === own ? anchor : shownAt;
        list.push({
          page: host,
          address: host.address + (section ? `#${section}` : ''),
          yours:
            yours ||
            text.yours === true ||
            entry.page.withheld === 'yours' ||
            entry.version?.withheld === 'yours',
          sentence: () =>
            obtain(sentences, block, () => sentencesOf(block, (link) => links.label(link, entry)))(
              node,
              span,
            ),
        });
      }
      for (const { node, anchor, yours } of found.inclusions) {
        const excerpt = read.has(node) ? undefined : inclusions.of(node, entry, moment);
        read.add(node);
        if (!excerpt || !('entry' in excerpt)) continue;
        const here = node.type === 'placement' ? printedAnchor(excerpt.entry.page.id) : anchor;
        waiting.push({
          entry: excerpt.entry,
          tree: treeOf(excerpt),
          moment: momentWithin(excerpt.entry, moment),
          yours: yours || text.yours || entry.page.withheld === 'yours',
          shownAt: text === own ? here : shownAt,
        });
      }
    }
  }
  return mentions;
}
