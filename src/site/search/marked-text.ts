import { termSplitter, tipOf } from '../../edition/terms.ts';
import { t } from '../../language/browser.ts';
import type { Guide } from '../../search/guide.ts';
import type { Marked } from '../../search/query/answer/marking.ts';
import { make, type Child } from '../client/dom.ts';

export type DrawText = (text: Marked) => Child[];

/** Gives a function that draws a quotation, with the query's words marked and a tip on each abbreviation. */
export function textDrawer(glossary: Guide['glossary']): DrawText {
  const split = termSplitter(glossary);
  return (pieces) => {
    const left = pieces.map((text, index) => ({ text, isMatch: index % 2 === 1 })).filter(({ text }) => text);

    /** Draws this many more characters. An abbreviation may hold part of a match, or several. */
    function take(length: number): Child[] {
      const piece = left[0];
      if (!piece || length === 0) return [];
      const text = piece.text.slice(0, length);
      piece.text = piece.text.slice(length);
      if (!piece.text) left.shift();
      return [piece.isMatch ? make('mark', {}, text) : text, ...take(length - text.length)];
    }

    return split(pieces.join('')).flatMap((run) =>
      typeof run === 'string'
        ? take(run.length)
        : make('abbr', { title: tipOf(run, t('or')), tabIndex: 0 }, ...take(run.value.length)),
    );
  };
}
