import { labelIn, textOf, type Passage } from '../guide.ts';
import type { Language } from '../language/language.ts';
import type { Clue } from './evidence.ts';

/** A passage with its surroundings. */
export interface Setting {
  passage: Passage;
  previous?: Passage;
  /** It and the few that follow. */
  onward: Passage[];
  heading?: Passage & { kind: 'heading' };
  columns: string[];
}

const termsOfPassage = new WeakMap<Passage, string[]>();

/**
 * The passage that says most about the clues that the page's `title` leaves open. It must hold one of them
 * itself, and its heading and column heads may supply the rest.
 */
export function bestPassage(
  passages: Passage[],
  title: string[],
  clues: Clue[],
  language: Language,
): Setting | undefined {
  const open = clues.filter((clue) => valueIn(title, clue) < clue.value / 2);
  if (!open.length) return undefined;
  let best: Setting | undefined;
  let bestScore = 0;
  let heading: Setting['heading'];
  let columns: string[] = [];
  const context = { heading: [] as string[], columns: [] as string[] };
  for (const [index, passage] of passages.entries()) {
    const terms = termsOfPassage.get(passage) ?? language.terms(textOf(passage));
    termsOfPassage.set(passage, terms);
    if (passage.kind === 'heading') [heading, context.heading] = [passage, terms];
    if (passage.kind === 'columns') [columns, context.columns] = [passage.cells, terms];
    if (!open.some((clue) => valueIn(terms, clue))) continue;

    const around = passage.kind === 'row' ? [...context.heading, ...context.columns] : context.heading;
    const label = language.terms(labelIn(passage));
    let score = 0;
    for (const clue of clues) {
      const value = Math.max(1.3 * valueIn(label, clue), valueIn(terms, clue), 0.8 * valueIn(around, clue));
      score += open.includes(clue) ? value : value / 4;
    }
    // Of two that hold the same, one that is named for it is the answer, then a row, and then the shorter.
    const named =
      label.filter((term) => clues.some((clue) => valueIn([term], clue))).length / (label.length || 1);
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

function valueIn(terms: string[], { ways }: Clue): number {
  let best = 0;
  for (const way of ways)
    if (way.value > best && way.terms.every((term) => terms.includes(term))) best = way.value;
  return best;
}
