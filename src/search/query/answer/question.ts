import { memoize } from '../../../base/lazy.ts';
import type { Expectation } from '../../language/question-forms.ts';
import { weights } from '../keywords.ts';
import { rarity, type FoundKeyword } from '../lookup.ts';
import type { Name } from '../names.ts';
import { sum } from '../sum.ts';
import { purity, shareIn, sureShare } from './shares.ts';
import type { Block } from './statements.ts';

export interface Query {
  keywords: FoundKeyword[];
  /** Whether it has other words too, as a question has. */
  isSentence: boolean;
  expectations: Expectation[];
}

/** A query as it bears on one page. */
export interface Question extends Query {
  /** The terms of the page's names that have no section of their own. They head the page's opening. */
  subject: string[];
  /** For each keyword, how well these terms stand for it. */
  sharesIn(terms?: string[]): number[];
  /** A mean of such shares, in which a keyword counts by how well it tells the page's parts apart. */
  weigh(shares: number[]): number;
  /** The same, in which it counts by how well it tells the site's pages apart. */
  cover(shares: number[]): number;
  /** From 0 to 1, how far it only asks what the whole page is about. */
  breadth: number;
}

/**
 * A word of a page's name is true of all of the page, so it says little about where the answer is.
 * The first two are for `weigh`, and the last for `cover`.
 */
const telling = { title: 0.05, alias: 0.55, amongPages: 0.4 };

/** This weight is added to the keywords' own, so that a match for a weak one alone is weak too. */
const doubt = 0.3;

/** `names` are the page's, title first, and `summary` is the terms of its description. */
export function questionFor(blocks: Block[], names: Name[], summary: string[], query: Query): Question {
  const { keywords } = query;
  const known = memoize((terms: string[]) => keywords.map((keyword) => shareIn(terms, keyword)));
  const none = keywords.map(() => 0);
  const sharesIn = (terms?: string[]): number[] => (terms ? known(terms) : none);
  const sections = blocks.filter(
    ({ passage, terms }) => passage.kind === 'heading' && purity(terms, keywords) === 1,
  );

  const parts = keywords.map((keyword, at) => {
    const share = ({ terms }: { terms: string[] }): number => sharesIn(terms)[at]!;
    const holds = (part: { terms: string[] }): boolean => share(part) > sureShare;
    // "Long" is vague, but not where it completes the heading "Long Rest".
    const isMeant =
      keyword.weight === weights.vague && sections.some((each) => each.terms.length > 1 && holds(each));
    const weight = isMeant ? 1 : keyword.weight;
    const value = (keyword.value * weight) / keyword.weight;
    const name = names.find(holds);
    const rare = rarity(blocks.filter(holds).length || 1, blocks.length) / rarity(1, blocks.length);
    const broad = name?.isTitle ? 1 : sections.some(holds) ? 0 : name ? 1 : share({ terms: summary }) / 2;
    return {
      // A vague word that is in the page is often meant after all.
      weight: Math.sqrt(weight) * rare * (name ? telling[name.isTitle ? 'title' : 'alias'] : 1),
      value: value * (name ? telling.amongPages : 1),
      broad: weight * broad,
      asked: weight * (broad || blocks.some(share) ? 1 : 0.5),
    };
  });
  const total = (key: keyof (typeof parts)[number]): number => sum(parts.map((part) => part[key]));
  const whole = total('weight') + doubt;
  const headed = new Set(sections.flatMap(({ terms }) => terms));
  const wholeValue = sum(keywords.map(({ value }) => value));
  return {
    ...query,
    subject: names.flatMap(({ terms }) => terms).filter((term) => !headed.has(term)),
    sharesIn,
    weigh: (shares) => sum(shares.map((share, at) => share * parts[at]!.weight)) / whole,
    cover: (shares) => sum(shares.map((share, at) => share * parts[at]!.value)) / wholeValue,
    breadth: (total('broad') / total('asked')) ** 2,
  };
}
