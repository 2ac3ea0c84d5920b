import type { Nodes } from 'mdast';
import type { FirstMention } from './autolinks.ts';
import type { Entry } from '../entry.ts';
import { obtain } from '../../base/lazy.ts';
import type { Links } from '../links/links.ts';
import type { Mention, Page } from '../model.ts';
import { sentencesOf, type SentenceAround } from './sentences.ts';

/** For each page, the entries that mention it, in the order given. */
export function gatherMentions(
  entries: Entry[],
  firstMentions: (entry: Entry) => FirstMention[],
  links: Links,
): Map<Page, Mention[]> {
  const mentions = new Map<Page, Mention[]>();
  for (const entry of entries) {
    const blocks = new Map<Nodes, SentenceAround>();
    for (const { page, block, node, span, anchor } of firstMentions(entry)) {
      const list = obtain(mentions, page, () => []);
      if (list.at(-1)?.page === entry.page) continue;
      list.push({
        page: entry.page,
        address: entry.page.address + (anchor ? `#${anchor}` : ''),
        sentence: () =>
          obtain(blocks, block, () => sentencesOf(block, (link) => links.label(link, entry)))(node, span),
      });
    }
  }
  return mentions;
}
