import type { Nodes } from 'mdast';
import { plainText } from '../campaign/dialect/text.ts';
import type { FirstMention } from './autolinks.ts';
import type { Entry } from './entry.ts';
import { obtain } from './lazy.ts';
import type { Links } from './links.ts';
import type { Mention, Page } from './model.ts';

const longestSide = 140;
const sentenceEnd = /(?<!\b(?:\p{Lu}|Mrs?|Ms|Dr|St|Mt|Capt|vs|e\.g|i\.e))[.!?…。]["'”’)]*\s+(?=[^\p{Ll}])/gu;

/** For each page, the entries that mention it, in the order given. */
export function gatherMentions(
  entries: Entry[],
  firstMentions: (entry: Entry) => FirstMention[],
  links: Links,
): Map<Page, Mention[]> {
  const mentions = new Map<Page, Mention[]>();
  for (const entry of entries) {
    for (const first of firstMentions(entry)) {
      const list = obtain(mentions, first.page, () => []);
      if (list.at(-1)?.page === entry.page) continue;
      const address = entry.page.address + (first.anchor ? `#${first.anchor}` : '');
      list.push({
        page: entry.page,
        address,
        get sentence() {
          return sentence(first, entry, links);
        },
      });
    }
  }
  return mentions;
}

function sentence({ block, node, span }: FirstMention, entry: Entry, links: Links): Mention['sentence'] {
  const words = (each: Nodes): string => plainText(each, (link) => links.label(link, entry));
  const parts = { before: '', name: '', after: '' };
  let side: 'before' | 'after' = 'before';
  const gather = (each: Nodes): void => {
    if (each === node) {
      const text = each.type === 'text' ? each.value : words(each);
      const { start, end } = span ?? { start: 0, end: text.length };
      Object.assign(parts, {
        before: parts.before + text.slice(0, start),
        name: text.slice(start, end),
        after: text.slice(end),
      });
      side = 'after';
    } else if ('children' in each) {
      for (const [index, child] of each.children.entries()) {
        if (each.type === 'tableRow' && index > 0) parts[side] += ' · ';
        if (parts.after.length <= longestSide) gather(child);
      }
    } else parts[side] += each.type === 'text' ? each.value : each.type === 'break' ? ' ' : words(each);
  };
  gather(block);

  const [before, after] = [parts.before.slice(-longestSide), parts.after.slice(0, longestSide)];
  const opening = [...`${before}X`.matchAll(sentenceEnd)].at(-1);
  const [closing] = after.matchAll(sentenceEnd);
  const cutShort = { before: before !== parts.before, after: after !== parts.after };
  const lead = opening
    ? before.slice(opening.index + opening[0].length)
    : cutShort.before
      ? before.replace(/^\S*/, '…')
      : before;
  const tail = closing
    ? after.slice(0, closing.index + closing[0].length)
    : cutShort.after
      ? after.replace(/\s+\S*$/, '…')
      : after;
  const oneLine = (text: string): string => text.replace(/\s+/g, ' ').toWellFormed();
  return { before: oneLine(lead).trimStart(), name: oneLine(parts.name), after: oneLine(tail).trimEnd() };
}
