import type { Place } from '../../base/problems.ts';
import type { Viewpoint } from '../dialect/fates.ts';
import { readText, type Reading } from '../dialect/read.ts';
import { lastAtOrBefore } from '../dialect/rewrite.ts';
import type { SourcePage } from '../page.ts';

export type { Viewpoint };

/** Some Markdown from fields, dressed as a page so that it is cut and parsed as a page's text is. */
export type Passage = SourcePage & {
  /** Where the field is written that a line of `text` comes from. */
  placeOfLine(line: number): Place;
};

interface Part {
  markdown: string;
  place(): Place;
}

/** Its text starts past the end of `page`'s, so that an offset tells which of the two it is in. */
export function passageOf(page: SourcePage, parts: Part[]): Passage {
  const margin = `${' '.repeat(page.text.length)}\n`;
  let line = 2;
  const firstLines = parts.map(({ markdown }) => {
    const first = line;
    line += markdown.split('\n').length + 1;
    return first;
  });
  return {
    ...page,
    text: `${margin}${parts.map(({ markdown }) => markdown).join('\n\n')}\n`,
    bodyStart: margin.length,
    placeOfLine: (at) => (parts[lastAtOrBefore(firstLines, at)] ?? parts[0]!).place(),
  };
}

/** Reads a passage, with each of its places at the field that it comes from. */
export function readPassage(passage: Passage, viewpoint: Viewpoint): Reading {
  const reading = readText(passage, viewpoint);
  return {
    ...reading,
    problems: reading.problems.map((each) => ({ ...each, ...passage.placeOfLine(each.line) })),
    placeAt: (offset) => passage.placeOfLine(reading.placeAt(offset).line),
  };
}
