import type { PhrasingContent } from 'mdast';
import { readDate } from '../../../campaign/date.ts';
import type { Manuscript } from '../../manuscript.ts';
import { ourComment, text } from '../../nodes.ts';

const mailHeader = /^\s*((?:From .*\n)?(?:[A-Z][\w-]{1,30}: .*\n(?:[ \t]+\S.*\n)*){2,})\n/;
const stressed = /(?<=^|[\s("'])([*_])(\p{L}[\p{L}\p{N} '’-]{0,60}?)(?<! )\1(?=$|[\s.,;:!?)"'])/gu;

/** Keeps the header of a saved e-mail in a comment, takes its subject and date, and returns the message. */
export function withoutMailHeader(typed: string, manuscript: Manuscript): string {
  const [whole = '', header = ''] = mailHeader.exec(typed.slice(0, 20_000)) ?? [];
  const field = (name: string): string | undefined =>
    new RegExp(`^${name}: +(.+)`, 'm').exec(header)?.[1]?.trim();
  if (!field('From') || !field('Subject')) return typed;
  manuscript.label = field('Subject');
  const date = readDate(field('Date')?.replace(/ \(.*/, '') ?? '');
  if ('iso' in date) manuscript.sent = date.iso;
  manuscript.tree.children.push(ourComment(header));
  return typed.slice(whole.length);
}

/** Google Docs saves a comment in the margin as `[a]` in the text, and as `[a]Its words` at the very end. */
export function withoutMarginComments(typed: string): { body: string; comments?: string } {
  const at = typed.search(/^\[a\]\S/m);
  const [body, comments] = [typed.slice(0, at), typed.slice(at)];
  if (at < 0 || !body.includes('[a]')) return { body: typed };
  const marks = new Set(comments.match(/^\[[a-z]{1,2}\]/gm));
  return { body: body.replace(/\[[a-z]{1,2}\]/g, (mark) => (marks.has(mark) ? '' : mark)), comments };
}

/** `*this*` and `_this_` as emphasis. */
export function withEmphasis(line: string): PhrasingContent[] {
  return line.split(stressed).flatMap((part, at): PhrasingContent[] => {
    if (at % 3 === 1 || !part) return [];
    return [at % 3 === 0 ? text(part) : { type: 'emphasis', children: [text(part)] }];
  });
}
