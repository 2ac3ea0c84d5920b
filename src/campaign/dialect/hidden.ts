import { readTerms, type Terms } from './secret-terms.ts';

/** A problem at an offset in the file. */
export type Report = (at: number, message: string, fix: string) => void;

/** A secret or a comment, from the start of its opening mark to the end of its closing one. */
export interface Hidden extends Terms {
  /** A `tag` is only left unprinted: `<Public>`, `</Public>`, or the `|for Anna` of a callout. */
  kind: 'secret' | 'comment' | 'tag';
  start: number;
  end: number;
  /** What stands between the two marks. */
  innerStart: number;
  innerEnd: number;
  /** Whether it is known to be whole paragraphs, items or the like. */
  isBlock?: boolean;
  children: Hidden[];
}

const maxNesting = 20;

/** Each kind of comment, also as autocorrection, a web page's source or a Markdown formatter leaves it. */
const comments = [
  { open: /(?:<|&lt;) ?! ?(?:--|[-–—])/, close: /(?:--!?|[–—])(?:>|&gt;)/, closer: '-->' },
  // `d%%` is percentile dice.
  { open: /%%(?<!\b\d*[dD]%%)/, close: /%%/, closer: '%%' },
  { open: /\{\s*\/(?:\\?\*|_)/, close: /(?:\*|_)\/\s*\}/, closer: '*/}' },
].map(({ open, close, closer }) => ({ open, close: new RegExp(close, 'g'), closer }));

const secretTag = /<\s{0,3}(?<closing>\/)?\s{0,3}secret(?<rest>\s[^<>]{0,600}|\/)?>/;
const marks = new RegExp(
  [secretTag, ...comments.map(({ open }) => open)].map(({ source }) => source).join('|'),
  'gi',
);

/**
 * Finds the secrets and comments in a file's text. It knows nothing of Markdown, on purpose: no backtick, table or
 * link can change what it hides. Whatever is left unclosed is hidden to the end of the text, and reported.
 */
export function findHidden(text: string, from: number, report: Report): Hidden[] {
  const found: Hidden[] = [];
  const open: Hidden[] = [];
  marks.lastIndex = from;
  for (let mark; (mark = marks.exec(text));) {
    const [start, innerStart] = [mark.index, marks.lastIndex];
    const unclosed = { start, innerStart, innerEnd: text.length, end: text.length, children: [] };
    const siblings = open.at(-1)?.children ?? found;
    if (!/secret/i.test(mark[0])) {
      const comment = closeComment(text, { ...unclosed, kind: 'comment' }, report);
      siblings.push(comment);
      marks.lastIndex = comment.end;
    } else if (mark.groups?.['closing']) {
      const secret = open.pop();
      if (secret) Object.assign(secret, { innerEnd: start, end: innerStart });
      else {
        report(start, 'This </Secret> closes nothing.', 'Put <Secret> where the secret starts.');
        siblings.push({ ...unclosed, kind: 'comment', innerEnd: innerStart, end: innerStart });
      }
    } else if (open.length === maxNesting) {
      report(start, `Secrets are nested more than ${maxNesting} deep.`, 'Close each one with </Secret>.');
      break;
    } else {
      const secret: Hidden = {
        ...unclosed,
        kind: 'secret',
        ...readTerms(mark.groups?.['rest'] ?? '', (message, fix) => report(start, message, fix)),
      };
      siblings.push(secret);
      open.push(secret);
    }
  }
  for (const { start } of open)
    report(start, 'This <Secret> is never closed.', 'Put </Secret> where it ends.');
  return found;
}

function closeComment(text: string, comment: Hidden, report: Report): Hidden {
  const opener = text.slice(comment.start, comment.innerStart);
  const { open, close, closer } =
    comments.find((kind) => kind.open.test(opener.toLowerCase())) ?? comments[0]!;
  close.lastIndex = comment.innerStart;
  const closing = close.exec(text);
  if (!closing) {
    const literal = `${opener.slice(0, 1)}\\${opener.slice(1)}`;
    report(
      comment.start,
      'This comment is never closed.',
      `End it with ${closer}, or write ${literal} to print it.`,
    );
    return comment;
  }
  const closed = { ...comment, innerEnd: closing.index, end: close.lastIndex };
  if (open.test(text.slice(closed.innerStart, closed.innerEnd))) {
    report(
      comment.start,
      'Another comment starts before this one is closed.',
      `End this one with ${closer} first.`,
    );
  } else if (closer === '%%' && endsAtAnotherNote(text, closed)) {
    report(
      closing.index,
      'This %% ends the comment before it, but may be meant to start another.',
      'To hide what follows, end each comment with its own %%. To publish it, put <Public> … </Public> around the words after this %%.',
    );
  } else if (closer === '-->' && endsAgain(text, closed.end)) {
    const fix = 'Take out the first -->, or use <Secret> … </Secret> instead.';
    report(closing.index, 'This --> ends the comment, and a later one ends nothing.', fix);
  }
  return closed;
}

/** Whether two `%%` look like the starts of two notes that were each left open, rather than the ends of one. */
function endsAtAnotherNote(text: string, { innerStart, innerEnd, end }: Hidden): boolean {
  const [inner, after] = [text.slice(innerStart, innerEnd), text.slice(end, end + 200).split('\n', 1)[0]!];
  if (!/^(?![.,;:!?)]|\s*<public>).*[\p{L}\p{N}]/iu.test(after)) return false;
  if (!inner.includes('\n'))
    return /^\S/.test(inner) && /\s/.test(inner.at(-1)!) && /^[\p{L}\p{N}]/u.test(after);
  const lines = inner.split('\n');
  const standsOff = lines[0]!.trim() === '' && lines.at(-1)!.trim() === '';
  return !standsOff && (/\s/.test(inner.at(-1)!) || /^\S/.test(after));
}

/** Whether the comment that ended here seems to run on, because an arrow within it was taken for its end. */
function endsAgain(text: string, end: number): boolean {
  const [after = ''] = text.slice(end, end + 2000).split('<!--', 1);
  const [paragraph = ''] = after.split(/\n\s*\n/, 1);
  return paragraph.includes('-->') || /^[^\S\n]*-->|-->[^\S\n]*$/m.test(after);
}
