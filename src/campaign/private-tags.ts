import type { Place } from '../base/problems.ts';
import { judgeField, judgeTag, type Verdict } from '../language/privacy/index.ts';
import { findHidden, type Hidden } from './dialect/hidden.ts';
import { Scan, rangeOf, within, type Range } from './dialect/signs/scan.ts';
import type { SourcePage } from './page.ts';

/** Something about a page that says, or may say, that all of it is for the GM. */
export interface PageSign {
  verdict: Verdict;
  /** Such as `the tag "private"`. */
  what: string;
  place: Place;
}

const tagOrField =
  /(?<=^|[\s,]|%%)(?<!\]: )#(?<tag>\p{L}[\p{L}\p{N}_/-]{0,80})|(?<=^|[[(*] ?|- )(?<key>\p{L}[\p{L} _-]{0,30})\*{0,2}:: *(?<value>[^\n\])%]{0,80})/gmu;

function judge({ groups }: RegExpExecArray): Verdict {
  const { tag, key = '', value } = groups!;
  if (tag) return judgeTag(tag);
  // "Secret:: he lies" is a label, which hides only its own text.
  return judgeField(key, value) === 'plain' ? 'plain' : 'innocent';
}

/** Within a sentence, "#spoilers" may be a channel of the group's chat. */
function isInSentence(text: string, { start, end }: Range): boolean {
  const [before, after] = [text.slice(Math.max(0, start - 20), start), text.slice(end, end + 20)];
  return (
    /(?<![#\p{L}/-])\p{L}+ $/u.test(before) &&
    (/^(?:[.,!?)]| +\p{L})/u.test(after) || /\b(?:in|to|on|at) $/.test(before))
  );
}

/** The tags and Dataview fields in a page's text that speak of all of it, such as `#private`. */
export function signsInText({
  text,
  file,
  bodyStart,
}: Pick<SourcePage, 'text' | 'file' | 'bodyStart'>): PageSign[] {
  if (!/#\p{L}|::/u.test(text)) return [];
  const found = [...text.matchAll(tagOrField)].filter(
    (match) => match.index >= bodyStart && judge(match) !== 'innocent',
  );
  if (found.length === 0) return [];

  // A tag in a secret is that secret's, but a comment that starts with one only keeps it out of sight.
  const holdsTags = ({ kind, innerStart }: Hidden): boolean =>
    kind === 'comment' && /^\s*(?:#\p{L}|[\w-]+::)/u.test(text.slice(innerStart, innerStart + 50));
  const isHidden = within(findHidden(text, bodyStart, () => undefined).filter((span) => !holdsTags(span)));
  const isPublic = within(
    Array.from(text.matchAll(/<public>[^]*?(?:<\/public>|$)/gi), (match) => rangeOf(match)),
  );
  const scan = new Scan(text, text, 0, isPublic);
  return found
    .filter(({ index }) => !isHidden(index) && !isPublic(index) && !scan.isCode(index))
    .map((match) => {
      const index = scan.indexAt(match.index);
      return {
        verdict: match.groups!['tag'] && isInSentence(text, rangeOf(match)) ? 'doubtful' : judge(match),
        what: `"${match[0].trim()}"`,
        place: { file, line: index + 1, column: match.index - scan.lines[index]!.start + 1 },
      };
    });
}
