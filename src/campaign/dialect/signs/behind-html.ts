import type { Hidden } from '../hidden.ts';
import { layoutElement } from '../html/elements.ts';
import { lastAtOrBefore } from '../rewrite.ts';
import { readAttributes, tagParts, tagPattern } from '../tags.ts';
import { flatten } from './nest.ts';
import { Scan, rangeOf, type Doubt, type Range } from './scan.ts';

export interface Found {
  hidden: Hidden[];
  doubts: Doubt[];
}

/** A tag's place in the text, and that of what stands for it in the text without HTML. */
interface Edit extends Range {
  plain: Range;
}

const anyTag = new RegExp(tagPattern, 'gu');
const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text.replace(/<[^<>]*>/g, ''));

/** Where the words start, after any tag of layout at an offset. */
export function pastTags(text: string, offset: number): number {
  const tag = /^<(\w+)[^<>]*>/.exec(text.slice(offset, offset + 700));
  return tag && layoutElement(tag[1]!) ? offset + tag[0].length : offset;
}

/** What Markdown would have for a tag, or nothing if it can stay as it is. */
function markdownFor(match: RegExpExecArray, scan: Scan): string | undefined {
  const { typed, rest, closing } = tagParts(match[0]);
  const role = layoutElement(typed)?.role;
  if (!role) return /^(?:b|strong|i|em|u|mark|small|br)$/i.test(typed) && rest ? `<${typed}>` : undefined;
  if (role === 'span' || role === 'link') return '';
  if (role === 'picture' || role === 'frame') {
    const { alt = '', title = '', src } = readAttributes(rest);
    return src ? `![${`${alt} ${title}`.trim()}](x.png)` : '';
  }
  const mark = role === 'heading' && !closing ? `${'#'.repeat(Number(typed[1]))} ` : '';
  const { start, end } = rangeOf(match);
  const line = scan.lines[scan.indexAt(start)]!;
  if (line.kind === 'text' && line.at === line.start) return `\n\n${mark}`;
  // An empty line would end the quote, item or table that this one is in.
  const before = scan.text.slice(Math.max(line.at, start - 300), start).split('|');
  const after = scan.text.slice(end, Math.min(line.end, end + 300)).split('|');
  if (!hasWords(before.at(-1)!)) return before.length > 1 ? '' : mark;
  return hasWords(after[0]!) ? '<br>' : '';
}

/**
 * The labelled passages and the doubts that `find` sees in a text once its HTML is Markdown, as in
 * `<font color="red">GM only:</font> …` or `<h2>DM notes</h2>`. A label that opens a `<div>` hides all of it, and
 * one that opens a caption hides its `<figure>`.
 */
export function findBehindHtml(text: string, from: number, find: (plain: string) => Found): Found {
  const nothing = { hidden: [], doubts: [] };
  if (![...text.matchAll(anyTag)].some(([tag]) => /^<\w+\s/.test(tag) || layoutElement(tagParts(tag).typed)))
    return nothing;
  const scan = new Scan(text, text, from, () => false);
  const edits: Edit[] = [{ start: 0, end: 0, plain: { start: 0, end: 0 } }];
  /** Where a label may open each box: at its start, or at its caption's. */
  const openings: { at: number; box: Range }[] = [];
  const openBoxes: Range[] = [];
  let plain = '';
  for (const match of scan.marks(anyTag)) {
    const markdown = markdownFor(match, scan);
    if (markdown === undefined) continue;
    plain += text.slice(edits.at(-1)!.end, match.index);
    const start = plain.length;
    plain += markdown;
    edits.push({ ...rangeOf(match), plain: { start, end: plain.length } });
    const { typed, closing } = tagParts(match[0]);
    const figure = /^figcaption$/i.test(typed) && !closing && openBoxes.at(-1);
    if (figure) openings.push({ at: start, box: figure });
    if (layoutElement(typed)?.role !== 'box') continue;
    if (closing) Object.assign(openBoxes.pop() ?? {}, { end: start });
    else {
      const box = { start, end: start };
      openBoxes.push(box);
      openings.push({ at: start, box });
    }
  }
  if (edits.length === 1) return nothing;
  plain += text.slice(edits.at(-1)!.end);

  const [editStarts, boxStarts] = [edits.map((edit) => edit.plain.start), openings.map(({ at }) => at)];
  /** Where a character of the plain text came from: itself, or a whole tag. */
  const sourceOf = (offset: number): Range => {
    const edit = edits[lastAtOrBefore(editStarts, offset)]!;
    const start = edit.end + offset - edit.plain.end;
    return offset < edit.plain.end ? edit : { start, end: start + 1 };
  };
  const withItsBox = ({ start, end }: Hidden): Range => {
    const opening = openings[lastAtOrBefore(boxStarts, start)];
    const opensBox = opening && start - opening.at < 200 && /^[\s>]*$/.test(plain.slice(opening.at, start));
    if (!opensBox) return { start, end };
    const { at, box } = opening;
    if (at !== box.start) return { start: box.start, end: Math.max(end, box.end) };
    // A heading, bracket or callout has an end of its own.
    return { start, end: /[#[(>|]/.test(plain[start]!) ? end : Math.max(end, box.end) };
  };

  const { hidden, doubts } = find(plain);
  return {
    hidden: flatten(hidden)
      .filter(({ kind, start, innerStart, end }) => kind === 'secret' && start === innerStart && start < end)
      .map((span) => {
        const whole = withItsBox(span);
        const [start, end] = [sourceOf(whole.start).start, sourceOf(whole.end - 1).end];
        return { ...span, start, innerStart: start, innerEnd: end, end, children: [] };
      }),
    doubts: doubts.map((doubt) => ({ ...doubt, at: sourceOf(doubt.at).start })),
  };
}
