import { escape } from 'html-escaper';
import type { Address, Edition, Mention, Page } from '../edition/model.ts';
import { tipOf } from '../edition/terms.ts';
import { splitTerms } from '../edition/views/glossary.ts';

/** How many are in view, and how many a page holds in all, so that it doesn't grow with the site. */
export const mentionLimits = { open: 20, held: 100 };

/** The index of all a page's mentions, which exists only if the page can't hold them all. */
export function allMentionsAddress(page: Page): Address | undefined {
  return page.mentions.length > mentionLimits.held ? `/mentions${page.address}` : undefined;
}

/** A list's items as HTML. A large campaign has fifty thousand, too many to render as components. */
export function mentionItems(mentions: Mention[], edition: Edition): string {
  const withTips = (text: string): string =>
    splitTerms(text, edition)
      .map((piece) =>
        typeof piece === 'string'
          ? escape(piece)
          : `<abbr title="${escape(tipOf(piece))}" tabindex="0">${escape(piece.value)}</abbr>`,
      )
      .join('');
  const items = mentions.map(({ page, address, sentence }) => {
    const { before, name, after } = sentence();
    const kind = page.kind === 'issue' ? page.label : page.kind === 'rule' ? 'Rule' : 'Lore';
    const source = `<a href="${escape(address)}">${escape(page.title)}</a> <span class="meta">${escape(kind)}</span>`;
    return `<li>${source}<p>${withTips(before)}<mark>${escape(name)}</mark>${withTips(after)}</p></li>`;
  });
  return items.join('');
}
