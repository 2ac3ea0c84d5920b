import type { Landing } from '../../landing.ts';
import { textOf } from '../../page-text.ts';
import type { Block, Statement } from './statements.ts';

/** The end of an address that marks a statement, on a screen that starts with `top`, or else with the page's title. */
export function linkTo(best: Statement, top: Block | undefined, column: number | undefined): string {
  const from = top ? openingOf(textOf(top.passage)) : '';
  return hashOf({
    ...placeOf(best),
    from: best === top?.statements[0] ? undefined : from,
    column: column?.toString(),
  });
}

function hashOf(landing: Landing): string {
  return `#${new URLSearchParams(Object.entries(landing).filter(([, value]) => value !== undefined))}`;
}

function placeOf({ text, block: { passage, headings } }: Statement): Landing {
  if (passage.kind !== 'prose' && passage.anchor) return { at: passage.anchor };
  const heading = headings[0]?.passage;
  const opening = openingOf(text);
  const end = /(?:^| )(.{1,24})$|.{0,12}$/u.exec(text.slice(opening.length).trim().slice(-30))!;
  return {
    at: heading?.kind === 'heading' ? heading.anchor : '',
    text: opening,
    end: end[0].trim() || undefined,
  };
}

/** Its first words, or in a script without spaces its first characters. */
function openingOf(text: string): string {
  return /^(?:.{1,50}(?= |$)|.{0,30})/u.exec(text)![0].trim();
}
