import { fetchPage } from '../client/fetch-page.ts';

/** What a preview says of a page. */
export interface Summary {
  kicker: string;
  title: string;
  text: string;
  /** Such as that the rule is repealed. */
  notice: string;
}

const longest = 280;

/** Reads the linked page itself, which is then at hand if the reader follows the link. */
export async function summaryOf({ origin, pathname, hash }: HTMLAnchorElement): Promise<Summary | undefined> {
  const page = await fetchPage(origin + pathname);
  if (!page) return undefined;
  const textOf = (selector: string): string => page.querySelector(selector)?.textContent.trim() ?? '';
  const [title, notice] = [textOf('main h1'), textOf('main header .notice strong')];
  const heading = page.getElementById(decodeURIComponent(hash.slice(1)));
  if (heading?.matches('h2, h3, h4, h5, h6')) {
    return { kicker: title, title: heading.textContent, text: openingUnder(heading), notice };
  }
  const text = page.querySelector<HTMLMetaElement>('meta[name=description]')?.content ?? '';
  return { kicker: textOf('main header .kicker'), title, text, notice };
}

function openingUnder(heading: Element): string {
  let next = heading.nextElementSibling;
  while (next && !next.matches('p:not([class]), ul, ol, h2, h3, h4, h5, h6')) next = next.nextElementSibling;
  const text = next?.matches('p, ul, ol') ? next.textContent.trim() : '';
  return text.length > longest ? `${text.slice(0, longest).replace(/\s+\S*$/, '')}…` : text;
}
