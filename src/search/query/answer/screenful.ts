import type { Passage } from '../../page-text.ts';
import type { Block, Statement } from './statements.ts';

/** Rough sizes on a phone, in pixels. The page itself makes sure that the marked statement is in view. */
const sizes = { screen: 750, title: 330, heading: 70, callout: 60, gap: 22, character: 0.72, row: 40 };

/** What follows an answer often completes it, so up to this many pixels of that add this part of its likelihood. */
const onward = { pixels: 400, worth: 0.1 };

/** A screen that starts with the title, a heading or a table's heads is easier to read, and counts for this much more. */
const starts: Partial<Record<Passage['kind'], number>> = { heading: 1.1, columns: 1.05 };

export interface Screenful {
  /** The block that it starts with, unless that is the page's title. */
  top?: Block;
  statements: Statement[];
  /** How likely it is to show the answer, as compared with the page's other screens. */
  worth: number;
}

/** The screen of a page that is most likely to show the answer. */
export function bestScreen(blocks: Block[], likelihoods: Map<Statement, number>): Screenful {
  function fill(first: number, room: number, pull: number): Screenful {
    let [sum, most, following] = [0, 0, 0];
    const statements: Statement[] = [];
    for (let at = first; at < blocks.length && room > 0; at++) {
      if (blocks[at]!.passage.apart && (at > first || room < sizes.screen)) break;
      for (const statement of blocks[at]!.statements) {
        const height = heightOf(statement);
        if ((room -= height) < 0 && at > first) break;
        const likelihood = likelihoods.get(statement) ?? 0;
        sum += likelihood;
        following += height;
        if (likelihood > most) [most, following] = [likelihood, 0];
        statements.push(statement);
      }
    }
    return {
      statements,
      worth: pull * (sum + most * onward.worth * Math.min(1, following / onward.pixels)),
    };
  }

  const screens = blocks.map((top, at) => ({
    top,
    ...fill(at, sizes.screen, starts[top.passage.kind] ?? 1),
  }));
  return screens.reduce<Screenful>(
    (a, b) => (b.worth > a.worth ? b : a),
    fill(0, sizes.screen - sizes.title, starts.heading!),
  );
}

function heightOf({ text, block: { passage, statements, opensCallout } }: Statement): number {
  if (passage.kind === 'heading') return sizes.heading;
  const lines = sizes.character * text.length;
  // A table of many columns scrolls sideways instead of growing taller.
  if (passage.kind !== 'prose')
    return Math.max(sizes.row, 20 + 0.9 * lines * Math.min(1, 4 / passage.cells.length));
  return lines + (sizes.gap + (opensCallout ? sizes.callout : 0)) / statements.length;
}
