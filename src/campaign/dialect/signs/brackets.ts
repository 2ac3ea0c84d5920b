import { judgeHeading, judgeLabel, judgeMarkName, mayHoldSign } from '../../../language/privacy/index.ts';
import { continues, endOfItem, endOfParagraph } from './extents.ts';
import { withoutFiller } from './lines.ts';
import type { Range, Scan } from './scan.ts';

const openers = '([{【';
const closers = ')]}】';
/** Any but those of a `[[link]]`. */
const opensBracket = /[({【]|\[(?!(?:\[|(?<=\[\[))[^[\]\n]{0,300}\]\])/;

/** Hides brackets that open with a label, as in `[SECRET: …]`, and a line that ends with one such as `(GM only)`. */
export function hideBracketed(scan: Scan): void {
  const { lines, text } = scan;
  let open: number[][] = [[], [], [], []];
  let labelled: (Range & { kind: number })[] = [];
  const endParagraph = (): void => {
    for (const start of open.flat()) {
      const head = headOf(text, start, start + 100);
      if (head && judgeLabel(head) === 'plain') scan.doubtEnd({ start, end: start + head.length + 2 });
    }
    for (const { start, end } of labelled) scan.hide(text[start - 1] === '^' ? start - 1 : start, end);
    [open, labelled] = [[[], [], [], []], []];
  };

  for (let first = 0, last; first < lines.length; first = last + 1) {
    last = endOfParagraph(lines, first);
    const typed = text.slice(lines[first]!.at, lines[last]!.end);
    if (!opensBracket.test(typed) || !mayHoldSign(withoutFiller(typed))) continue;
    for (let index = first; index <= last; index++) readBrackets(index);
    endParagraph();
  }

  function readBrackets(index: number): void {
    const line = lines[index]!;
    for (const match of line.content.matchAll(/(?<!\\)[()[\]{}【】]/g)) {
      const at = line.at + match.index;
      if (scan.isCode(at)) continue;
      const kind = closers.indexOf(match[0]);
      if (kind < 0) {
        open[openers.indexOf(match[0])]!.push(at);
        continue;
      }
      const start = open[kind]!.pop();
      // A bracket in a link's address is part of a file's name.
      if (start !== undefined && text[(open[0]!.at(-1) ?? 0) - 1] === ']') continue;
      if (start !== undefined) {
        if (judgeBracket(scan, { start, end: at + 1 }, index)) labelled.push({ start, end: at + 1, kind });
      } else if (labelled.at(-1)?.kind === kind) {
        // The first closing bracket was that of a smiley or of "a)".
        labelled.at(-1)!.end = at + 1;
      }
    }
  }
}

/** What stands between a bracket and a colon or dash. */
function headOf(text: string, start: number, end: number): string | undefined {
  return /^[^()[\]{}:：–—]{2,80}?(?=[:：–—]|\s-\s)/.exec(
    text.slice(start + 1, Math.min(end, start + 100)),
  )?.[0];
}

/** Returns whether the bracket itself is to be hidden. */
function judgeBracket(scan: Scan, bracket: Range, index: number): boolean {
  const { text, lines } = scan;
  const { start, end } = bracket;
  const inner = withoutFiller(text.slice(start + 1, Math.min(end - 1, start + 200)));
  const [before, after] = [text.slice(Math.max(0, start - 1), start + 2), text.slice(end, end + 4)];
  if (/^!\[[^[]/.test(before) && judgeHeading(inner) === 'plain') {
    scan.doubt(
      { start: start + 1, end: end - 1 },
      'may mark this picture as for the GM alone',
      'put <Secret> … </Secret> around the picture',
    );
    return false;
  }
  if (/\[\[|^\][([]|\[[!^]|\{[{%:]/.test(before) || (text[start] === '[' && /^[([]/.test(after)))
    return false;

  const head = headOf(text, start, end);
  if (head !== undefined && /[\p{L}\p{N}]/u.test(inner.slice(head.length))) {
    const verdict = judgeLabel(withoutFiller(head));
    // "(GM: Jerry Stratton)" gives a credit.
    const isAside =
      judgeMarkName(head) === 'plain' && !/^\W*(?:\p{Lu}[\p{L}.]*\s*){1,3}$/u.test(inner.slice(head.length));
    if (verdict === 'doubtful' || (verdict === 'innocent' && isAside))
      scan.doubt({ start, end: start + head.length + 2 });
    return verdict === 'plain';
  }

  const line = lines[index]!;
  if (line.kind === 'heading' || judgeLabel(inner) !== 'plain') return false;
  const lead = text.slice(line.at, start);
  const endsLine = line.end - end < 5 && !/[\p{L}\p{N}:]/u.test(text.slice(end, line.end));
  const isOneSentence =
    endsLine &&
    /\p{L}/u.test(lead) &&
    line.kind === 'text' &&
    !continues(lines[index - 1], line) &&
    !continues(line, lines[index + 1]) &&
    (line.isItem || !/[.!?]\s+\p{L}/u.test(lead));
  if (isOneSentence && judgeHeading(inner) === 'plain' && (line.isItem || /[^*_]$/.test(line.content)))
    scan.hide(line.at, lines[line.isItem ? endOfItem(lines, index) : index]!.end, { isBlock: true });
  else scan.doubt(bracket);
  return false;
}
