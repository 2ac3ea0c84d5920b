import type { Roll } from '../../edition/nodes.ts';
import { fetchPage } from '../client/fetch-page.ts';
import { siteUrl } from '../client/root.ts';

export interface RollTable {
  roll: Roll;
  element: HTMLElement;
  /** The page that its addresses are relative to. */
  url: string;
  /** What its modifier adds to the dice. NaN if what the player typed is no whole number. */
  added: number;
}

export function tableOf(element: HTMLElement, url = location.href): RollTable {
  const roll: Roll = JSON.parse(element.dataset['roll'] ?? '');
  const box = element.querySelector<HTMLInputElement>('.roller > label > input');
  const typed = box?.value.normalize('NFKC').replace(/[−–—]/, '-').replace(/\s/g, '') || '0';
  const added = /^[-+]?\d{1,4}$/.test(typed) ? Number(typed) * (roll.modifier?.sign ?? 1) : NaN;
  return { roll, element, url, added };
}

function findIn(page: Document, source: string, url?: string): RollTable | undefined {
  const start = JSON.stringify({ source }).slice(0, -1);
  const tables = [...page.querySelectorAll<HTMLElement>('.roll-table')];
  const found = tables.find(({ dataset }) => dataset['roll']?.startsWith(start));
  return found && tableOf(found, url);
}

/** A table in this page, which may be a reprint, or else in its own. */
export async function findTable(source: string): Promise<RollTable | undefined> {
  const url = siteUrl(source.replace(/#.*/, ''));
  const here = findIn(document, source);
  const page = here ? undefined : await fetchPage(url);
  return page ? findIn(page, source, url) : here;
}
