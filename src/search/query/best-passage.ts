import { obtain } from '../../base/lazy.ts';
import { labelIn, textOf, type Passage } from '../page-text.ts';
import type { Language } from '../language/language.ts';
import type { FoundKeyword } from './lookup.ts';

/** A passage with its surroundings. */
export interface PlacedPassage {
  passage: Passage;
  previous?: Passage;
  /** It and the few that follow. */
  onward: Passage[];
  heading?: Passage & { kind: 'heading' };
  columns: string[];
}

const termsOfPassage = new WeakMap<Passage, string[]>();

/**
 * The passage that best matches those keywords that are not in the page's `title`. It must hold one of them
 * itself, and its heading and column heads may supply the rest.
 */
export function bestPassage(
  passages: Passage[],
  title: string[],
  keywords: FoundKeyword[],
  language: Language,
): PlacedPassage | undefined {
  const open = keywords.filter((keyword) => valueIn(title, keyword) < keyword.value / 2);
  if (!open.length) return undefined;
  let best: PlacedPassage | undefined;
  let bestScore = 0;
  let heading: PlacedPassage['heading'];
  let columns: string[] = [];
  const context = { heading: [] as string[], columns: [] as string[] };
  for (const [index, passage] of passages.entries()) {
    const terms = obtain(termsOfPassage, passage, () => language.terms(textOf(passage)));
    if (passage.kind === 'heading') [heading, context.heading] = [passage, terms];
    if (passage.kind === 'columns') [columns, context.columns] = [passage.cells, terms];
    if (!open.some((keyword) => valueIn(terms, keyword))) continue;

    const around = passage.kind === 'row' ? [...context.heading, ...context.columns] : context.heading;
    const label = language.terms(labelIn(passage));
    let score = 0;
    for (const keyword of keywords) {
      const value = Math.max(
        1.3 * valueIn(label, keyword),
        valueIn(terms, keyword),
        0.8 * valueIn(around, keyword),
      );
      score += open.includes(keyword) ? value : value / 4;
    }
    // Of two that hold the same, one that is named for it is the answer, then a row, and then the shorter.
    const named =
      label.filter((term) => keywords.some((keyword) => valueIn([term], keyword))).length /
      (label.length || 1);
    if (passage.kind === 'prose') score *= 1 + 0.1 * named + 0.3 / Math.sqrt(terms.length);
    else score *= (passage.kind === 'row' ? 1.3 : 1.15) + 0.3 * named ** 2;
    if (score <= bestScore) continue;
    bestScore = score;
    best = {
      passage,
      previous: passages[index - 1],
      onward: passages.slice(index, index + 4),
      heading,
      columns,
    };
  }
  return best;
}

function valueIn(terms: string[], { variants }: FoundKeyword): number {
  let best = 0;
  for (const variant of variants)
    if (variant.value > best && variant.terms.every((term) => terms.includes(term))) best = variant.value;
  return best;
}
