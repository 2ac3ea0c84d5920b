import { obtain } from '../../../base/lazy.ts';
import {
  judgeAttributes,
  judgeHeading,
  judgeLabel,
  judgeMarkName,
  strongest,
  type Verdict,
} from '../../../language/privacy/index.ts';
import { readAttributes, tagKey } from '../tags.ts';
import { rangeOf, type Range, type Scan } from './scan.ts';

/** The shapes that tags have in HTML, on forums, and in the templates of Hugo, Jekyll and Homebrewery. */
const shapes = {
  html: /<(?<slash>\/)?(?<name>\p{L}[\p{L}\d_-]{0,40})(?<rest>\s[^<>]{0,600})?(?<!\/)>/gu,
  forum: /(?<![[\]!])\[(?<slash>\/)?(?<name>\p{L}[\p{L} _-]{0,30})(?<rest>=[^[\]\n]{0,100})?\](?!\(\S+\))/gu,
  braces: /(?<!\{)\{(?<slash>\/)?(?<name>\p{L}[\p{L} _-]{0,30})\}/gu,
  hugo: /\{\{[<%]\s*(?<slash>\/)?\s*(?<name>\p{L}[\p{L}_-]{0,30})(?<rest>[^{}\n]{0,200})[>%]\}\}/gu,
  liquid: /(?<!\{)\{%-?\s*(?<slash>end)?(?<name>\p{L}[\p{L}_-]{0,30})(?<rest>[^{}%\n]{0,200})%\}/gu,
};

const summary = /^\s*<summary\b[^<>]*>([^]*?)<\/summary>/i;

interface Opening extends Range {
  verdict: Verdict;
  /** Whether it is a tag that a page may use, so that the GM can be shown it as it is. */
  isOurs: boolean;
}

function judgeTag(shape: string, name: string, rest: string, after: string): Verdict {
  if (shape !== 'html')
    return strongest([
      judgeMarkName(name),
      shape === 'forum' ? 'innocent' : judgeHeading(rest.replace(/\w+=/g, ':')),
    ]);
  const title = /^details$/i.test(name) ? summary.exec(after)?.[1] : undefined;
  return strongest([
    judgeMarkName(name),
    // Without a value, only `hidden` is an attribute: `<a secret>` is prose.
    /=|^\s+hidden\s*$/i.test(rest) && !/^(?:Map|Pin|Rule|Calculator|Table)$/.test(name)
      ? judgeAttributes(readAttributes(rest))
      : 'innocent',
    title === undefined
      ? 'innocent'
      : /^[\s\uFDD2]*\uFDD2\s*$/.test(title)
        ? 'plain'
        : judgeHeading(title.replace(/<[^<>]*>/g, '')),
  ]);
}

/** Hides what is between other programs' tags for the GM, such as `[spoiler]`, `<gm>` or `<span class="secret">`. */
export function hideTagged(scan: Scan): void {
  for (const [shape, pattern] of Object.entries(shapes)) {
    const open = new Map<string, Opening[]>();
    for (const match of scan.marks(pattern)) {
      const { slash, name = '', rest = '' } = match.groups!;
      const tag = rangeOf(match);
      const stack = obtain(open, tagKey(name), () => []);
      if (!slash) {
        const verdict = judgeTag(shape, name, rest, scan.text.slice(tag.end, tag.end + 500));
        stack.push({ ...tag, verdict, isOurs: /^<details(?: open)?>$/i.test(match[0]) });
        continue;
      }
      const opening = stack.pop();
      // A group of columns speaks of cells that stand outside it.
      if (opening?.verdict === 'plain' && /^colgroup$/i.test(name)) scan.doubtEnd(opening);
      else if (opening?.verdict === 'plain') {
        // A table needs its tags for the GM to see it, and a cell's keep the others in their columns.
        if (/^(?:t[dh]|caption)$/i.test(name)) scan.hide(opening.end, tag.start);
        else if (opening.isOurs || /^t(?:able|r|head|body|foot)$/i.test(name))
          scan.hide(opening.start, tag.end, { isBlock: true });
        else scan.hideBetween(opening, tag);
      } else if (opening?.verdict === 'doubtful') doubtTag(scan, opening);
      else if (!opening && judgeMarkName(name) === 'plain')
        scan.doubt(tag, 'ends a secret that nothing starts');
    }
    for (const opening of [...open.values()].flat()) {
      if (opening.verdict !== 'innocent' && !isProse(scan, opening)) scan.doubtEnd(opening);
    }
  }
  hideBraced(scan);
}

function doubtTag(scan: Scan, opening: Opening): void {
  const title = opening.isOurs ? summary.exec(scan.text.slice(opening.end, opening.end + 500)) : null;
  const end = title ? opening.end + title[0].length - '</summary>'.length : opening.end;
  scan.doubt({ start: title ? end - title[1]!.length : opening.start, end });
}

/** `[GM]: Roll.` is a line of speech, and `[GM only]` is a label, which needs nothing to close it. */
function isProse({ text }: Scan, { start, end }: Range): boolean {
  const tag = text.slice(start, end);
  if (/^<\w+\s[^=]*>$/.test(tag) && !/\shidden\s*>/i.test(tag)) return judgeLabel(tag) === 'innocent';
  // "Sam [GM], Ann" says who ran the game.
  if (text[end] === ',' && /^\[\p{Lu}{2}\]$/u.test(tag)) return true;
  return (
    /^[[{]/.test(tag) &&
    (/^[*_]*:/.test(text.slice(end, end + 4)) ||
      (!/[%=<]/.test(tag) && judgeHeading(tag.slice(1, -1)) === 'plain'))
  );
}

/** Homebrewery's `{{secret … }}`, and the classes that kramdown and Pandoc put after a passage: `{: .secret}`. */
function hideBraced(scan: Scan): void {
  if (!scan.text.includes('{')) return;
  const open: (Range & { isPrivate: boolean })[] = [];
  for (const match of scan.marks(/\{\{([\p{L},_-]{0,80})|\}\}/gu)) {
    const names = match[1]?.split(',');
    if (names)
      open.push({ ...rangeOf(match), isPrivate: names.some((name) => judgeMarkName(name) === 'plain') });
    const opening = names ? undefined : open.pop();
    if (!opening?.isPrivate) continue;
    if (scan.text.slice(opening.end, match.index).trim()) scan.hideBetween(opening, rangeOf(match));
    else scan.doubtEnd({ start: opening.start, end: match.index + 2 });
  }
  for (const opening of open) if (opening.isPrivate) scan.doubtEnd(opening);

  for (const match of scan.marks(/\{:?\s*((?:[.#][\p{L}\d_-]+\s*){1,5})\}/gu)) {
    if (
      match[1]!.split(/\s*(?=[.#])/).some((name) => name.startsWith('.') && judgeMarkName(name) === 'plain')
    )
      scan.doubt(rangeOf(match));
  }
}
