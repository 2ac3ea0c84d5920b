import { judgeHeading, judgeMarkName, strongest, type Verdict } from '../../../language/privacy/index.ts';
import { endOfBlock, lastOf } from './extents.ts';
import type { Line } from './lines.ts';
import { hideOrPublish, type Scan } from './scan.ts';

/** What follows an aside's opening mark: its type, then perhaps a title and classes, in any program's brackets. */
function judgeHead(head: string): Verdict {
  const [, type = '', rest = ''] = /^[\s{.]*([\p{L}\d_-]*)(.*)$/u.exec(head.slice(0, 300))!;
  const classes = Array.from(rest.matchAll(/[\s{]\.([\p{L}_-]+)/gu), ([, name]) => judgeMarkName(name!));
  const title = rest.replace(/\w+=|[[\]{}"“”]/g, ':');
  return strongest([judgeMarkName(type), judgeHeading(title), judgeHeading(`${type} ${title}`), ...classes]);
}

/** Hides other programs' boxes whose type or title is for the GM: `:::secret`, `!!! note "GM only"`, ```` ```ad-gm ````. */
export function hideAsides(scan: Scan): void {
  const { lines } = scan;
  const open: { line: Line; verdict: Verdict }[] = [];
  const doubt = ({ at, end }: Line): void => scan.doubt({ start: at, end });
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    if (line.kind === 'code' || scan.isPublic(line.at)) continue;
    const [, mark, head = ''] = /^(:{3,}|\/{3,}|!!!|\?\?\?\+?)\s*(.*)/.exec(line.content) ?? [];
    if (line.info) {
      const last = endOfBlock(lines, index, line.quotes);
      const options = /^ad-/i.test(line.info) ? lines.slice(index + 1, Math.min(last, index + 5)) : [];
      const title = options.map(({ content }) => /^title:(.*)/i.exec(content)?.[1] ?? '').join('');
      const verdict = strongest([judgeHead(line.info), judgeHeading(title)]);
      if (verdict === 'plain' && last > index && lines[last]!.kind === 'fence')
        scan.hide(line.at, lines[last]!.end, { isBlock: true });
      else if (verdict !== 'innocent') {
        const words = scan.quote({ start: line.at, end: line.end });
        const message = `${words} may mark this block as for the GM alone.`;
        scan.doubts.push({ at: line.at, message, fix: hideOrPublish('the whole block') });
      }
    } else if (mark && /^[:/]/.test(mark)) {
      if (/\p{L}/u.test(head)) open.push({ line, verdict: judgeHead(head) });
      // `:::secret Odo lies :::` is whole on one line.
      const opening = /\p{L}/u.test(head) && !head.endsWith(mark) ? undefined : open.pop();
      if (opening?.verdict === 'plain') scan.hide(opening.line.at, line.end, { isBlock: true });
      else if (opening?.verdict === 'doubtful') doubt(opening.line);
    } else if (mark) {
      const verdict = judgeHead(head);
      if (verdict === 'innocent') continue;
      const last = lastOf(lines, index, ({ kind, indent }) => kind === 'blank' || indent > line.indent);
      const runsOn = lines[last + 1]?.kind === 'text' && lines[last + 1]!.indent <= line.indent;
      if (verdict === 'doubtful') doubt(line);
      else if (last === index || runsOn) scan.doubtEnd({ start: line.at, end: line.end });
      else scan.hide(line.at, lines[last]!.end, { isBlock: true });
      if (verdict === 'plain') index = last;
    }
  }
  for (const { line, verdict } of open)
    if (verdict !== 'innocent') scan.doubtEnd({ start: line.at, end: line.end });
}
