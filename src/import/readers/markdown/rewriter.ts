import { escape } from 'html-escaper';
import type { Manuscript } from '../../manuscript.ts';

/** Rewrites one program's marks in a Markdown text. `comment` gives what to write to keep some text in a comment. */
export type Rewriter = (text: string, manuscript: Manuscript, comment: (text: string) => string) => string;

/** A tag on a line of its own, so that what follows it is read as Markdown. */
export function tagLine(margin: string, tag: string): string {
  return `${margin.trimEnd()}\n${margin}<${tag}>\n${margin.trimEnd()}`;
}

/** The attributes for a list such as `.wide #top color:red`, by which the HTML reader can tell that it is hidden. */
export function attributesFor(list: string): string {
  const parts = list.match(/(?:[^\s,;{}"]|"[^"]*")+/g) ?? [];
  const style = parts.filter((part) => part.includes(':')).join(';');
  const names = parts.filter((part) => !/^#|[:=]/.test(part)).map((name) => name.replace(/^\./, ''));
  return `class="${escape(names.join(' '))}" style="${escape(style)}"`;
}
