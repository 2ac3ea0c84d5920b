import { toString } from 'mdast-util-to-string';
import { memoize } from '../../base/lazy.ts';
import type { Address, Issue, Section } from '../model.ts';

/** What one issue gives to a department or to the chronicle. */
export interface Installment {
  issue: Issue;
  sections: Section[];
}

/** One page of a long run of installments. */
export interface ListPage<Item> {
  /** From 1. */
  number: number;
  items: Item[];
  /** Every page's address, in order. */
  addresses: Address[];
}

const mostItems = 20;
const mostCharacters = 60_000;

/** Cuts a run into pages between issues. There is always a first page, at `address`. */
export function paginate<Item extends Installment>(items: Item[], address: Address): ListPage<Item>[] {
  const pages: Item[][] = [[]];
  let filled = 0;
  for (const item of items) {
    const length = item.sections.reduce((sum, section) => sum + lengthOf(section), 0);
    const { length: count } = pages.at(-1)!;
    if (count === mostItems || (count > 0 && filled + length > mostCharacters)) {
      pages.push([]);
      filled = 0;
    }
    pages.at(-1)!.push(item);
    filled += length;
  }
  const addresses = pages.map((_, index) => (index === 0 ? address : `${address}${index + 1}/`));
  return pages.map((items, index) => ({ number: index + 1, items, addresses }));
}

const lengthOf = memoize((section: Section) => toString(section.body.tree).length);

export function sourceOf({ issue, sections: [first] }: Installment): Address {
  return first?.heading.id ? `${issue.address}#${first.heading.id}` : issue.address;
}
