import type { Landing } from '../../../search/landing.ts';

/** What search doesn't read, since it belongs to another page or is no part of the text. */
const unread =
  '.page-head, .calculator, .embed, .printed-rule, .meta, nav, script, style, [data-footnote-ref]';

export interface Found {
  /** The sentence, row, heading or picture. */
  answer: Range | Element;
  /** Where the passage starts that should be at the top of the screen. */
  start?: Element;
}

/** Finds a landing in the page. If the text has changed since the link was made, its section will do. */
export function find({ at, text = '', end = '', from = '' }: Landing): Found | undefined {
  const anchor = document.getElementById(at);
  const page = readPage(anchor);
  const first = lettersOf(text) ? page.letters.indexOf(lettersOf(text), page.anchorPlace) : -1;
  const earlier = page.letters.lastIndexOf(lettersOf(from), first < 0 ? page.anchorPlace : first);
  const start = lettersOf(from) && earlier >= 0 ? page.pointAt(earlier)[0].parentElement! : undefined;
  if (first < 0) return anchor ? { answer: anchor, start } : undefined;

  const afterText = first + lettersOf(text).length;
  const ending = page.letters.indexOf(lettersOf(end), afterText);
  const [opening, skipped] = page.pointAt(first);
  const [node, offset] = page.pointAt((ending < 0 ? afterText : ending + lettersOf(end).length) - 1);
  // A picture's description can't be marked, so the picture is.
  if (!(opening instanceof Text && node instanceof Text))
    return { answer: opening.parentElement!.closest('figure') ?? opening.parentElement!, start };
  const answer = new Range();
  answer.setStart(opening, skipped);
  // The last letter, and the punctuation after it.
  answer.setEnd(node, offset + /^.[^\s\p{L}\p{N}]*/u.exec(node.data.slice(offset))![0].length);
  return { answer, start };
}

/** What is compared of a text, since a page may space and punctuate it otherwise than the index. */
function lettersOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, '');
}

interface PageLetters {
  /** Those of the page's own text, and of its pictures' descriptions. */
  letters: string;
  /** How many of them come before the anchor. */
  anchorPlace: number;
  pointAt(place: number): [node: Node, offset: number];
}

function readPage(anchor: Element | null): PageLetters {
  const walker = document.createTreeWalker(document.querySelector('main')!, undefined, (node) =>
    node instanceof Element && node.matches(unread) ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_ACCEPT,
  );
  const nodes: { node: Node; text: string; place: number }[] = [];
  let letters = '';
  let anchorPlace = 0;
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node === anchor) anchorPlace = letters.length;
    const text = node instanceof HTMLImageElement ? node.alt : node.nodeValue;
    if (!text) continue;
    nodes.push({ node, text, place: letters.length });
    letters += lettersOf(text);
  }

  function pointAt(wanted: number): [Node, number] {
    const { node, text, place } = nodes.findLast(({ place }) => place <= wanted)!;
    let offset = 0;
    let left = wanted - place;
    for (const character of text) {
      if ((left -= lettersOf(character).length) < 0) break;
      offset += character.length;
    }
    return [node, offset];
  }
  return { letters, anchorPlace, pointAt };
}
