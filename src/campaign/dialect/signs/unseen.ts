// Words that HTML keeps out of sight, and that would show once it is dropped.
import { readStyle } from '../html/looks.ts';
import { blendsIn, coloursWithin, type Colours } from '../html/unreadable.ts';
import { anyTag, isOwnTag, readAttributes, tagParts } from '../tags.ts';
import { hideOrPublish, rangeOf, type Scan } from './scan.ts';

const words = /[\p{L}\p{N}]/u;
const paragraphEnd = /\n[ \t>]*\n/;

/** Hides what is between `<iframe>` and `</iframe>`, which no browser shows. */
export function hideFallbacks(scan: Scan): void {
  if (!/<iframe/i.test(scan.text)) return;
  const tags = scan.marks(anyTag).filter(([tag]) => /^<\/?iframe\b/i.test(tag));
  for (const [at, match] of tags.entries()) {
    if (match[0].startsWith('</')) continue;
    const [tag, next] = [rangeOf(match), tags[at + 1]];
    const [start, end] = [tag.end, next?.index ?? scan.text.length];
    const inner = scan.text.slice(start, end);
    if (next?.[0].startsWith('</')) {
      if (inner.trim())
        scan.found.push({ kind: 'comment', start, innerStart: start, innerEnd: end, end, children: [] });
    } else if (match[0].includes('=') && words.test(inner.split(paragraphEnd, 1)[0]!.replace(anyTag, ''))) {
      scan.doubts.push({
        at: tag.start,
        message: 'This <iframe> is never closed, so a browser would hide the words after it.',
        fix: 'To hide them, put </iframe> after them. To publish them, put it before them.',
      });
    }
  }
}

/** Those of Obsidian's light theme. */
const usualColours = { ink: '#111', paper: 'white' };
const holdsNothing = /^(?:br|hr|img|col|wbr|input|source)$/;
/** The open tags that each of these ends, where their own ends were left out. */
const ends: Record<string, RegExp> = { td: /^t[dh]$/, th: /^t[dh]$/, tr: /^tr$/, p: /^p$/, li: /^li$/ };
const mostOpen = 100;

interface Opening {
  name: string;
  colours: Colours;
  /** The same, had the tags of earlier paragraphs ended with them, as they do in Obsidian. */
  inParagraph: Colours;
}

/** Asks about words that have the colour of their background, whichever tags around them give the two. */
export function doubtCamouflage(scan: Scan): void {
  if (!/color|background/i.test(scan.text) || !scan.text.includes('<')) return;
  const open: Opening[] = [];
  const look = (from: number, to: number): void => {
    let start = from;
    for (const [at, part] of scan.text
      .slice(from, to)
      .split(new RegExp(`(${paragraphEnd.source})`))
      .entries()) {
      if (at % 2) for (const each of open) each.inParagraph = usualColours;
      const inner = open.at(-1);
      const first = start + part.search(/[^\s>\uFDD2\uFDD3]/);
      const blend = inner && [inner.colours, inner.inParagraph].find(blendsIn);
      if (blend && words.test(part.replace(/&#?\w+;/g, '')) && !scan.isPublic(first)) {
        const cause = blend.ink === usualColours.ink ? `background: ${blend.paper}` : `color: ${blend.ink}`;
        scan.doubts.push({
          at: first,
          end: start + part.trimEnd().length,
          message: `"${cause}" may be meant to hide these words, which blend into their background.`,
          fix: hideOrPublish('the words'),
        });
      }
      start += part.length;
    }
  };

  let taken = 0;
  for (const match of scan.marks(anyTag)) {
    if (open.length > 0) look(taken, match.index);
    taken = rangeOf(match).end;
    const { typed, rest, closing, empty } = tagParts(match[0]);
    const name = typed.toLowerCase();
    const ended = open.findLastIndex((each) => (closing ? each.name === name : ends[name]?.test(each.name)));
    const isOuter = !closing && open.slice(ended + 1).some((each) => /^(?:table|[ou]l)$/.test(each.name));
    if (ended >= 0 && !isOuter) open.length = ended;
    // A tag such as <Map> has attributes of its own.
    const isHtml = !/^[A-Z][a-z]/.test(typed) || isOwnTag(name);
    if (closing || empty || holdsNothing.test(name) || !isHtml) continue;
    const attributes = readAttributes(rest);
    const style = readStyle(attributes['style'] ?? '');
    const { colours = usualColours, inParagraph = usualColours } = open.at(-1) ?? {};
    if (open.length === mostOpen) open.shift();
    open.push({
      name,
      colours: coloursWithin(colours, style, attributes),
      inParagraph: coloursWithin(inParagraph, style, attributes),
    });
  }
  if (open.length > 0) look(taken, scan.text.length);
}
