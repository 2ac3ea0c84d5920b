import { memoize } from '../../base/lazy.ts';
import { byPlace } from '../../base/problems.ts';
import type { SourcePage } from '../page.ts';
import { passageOf, type Passage } from './passage.ts';

const marks = /(?:\s|<\/?(?:secret|public)\b[^<>]*>|%%|<!--|-->|\|\|)*/;
const withinMarks = new RegExp(`^(${marks.source})(.*?)(${marks.source})$`, 'is');

/** `odo.jpg`, `[[odo.jpg]]` or a picture as the text would have it, with or without a secret's tags around it. */
function pictureMarkdown(typed: string): string {
  const [, before, name = '', after] = withinMarks.exec(typed)!;
  if (/^!?\[/.test(name)) return `${before}!${name.replace(/^!/, '')}${after}`;
  const [, file = '', rest] = /^(.*?)((?:\s*(?:%%|<|\|\|).*)?)$/s.exec(name)!;
  return `${before}${/^(?:https?:)?\/\//i.test(file) ? `![](${file})` : file && `![[${file}]]`}${rest}${after}`;
}

/** One paragraph, as `Name:<br>value<br>value`. A fact without a value has none, unless it is a secret's tag or a comment. */
function factMarkdown(name: string, values: string[]): string {
  if (values.length === 0) return /^(?:<|%%)|(?:>|%%)$/.test(name) ? name : '';
  const label = name.trim().replace(/^(\d*)([#>+.)~-]|\*(?=\s)|\[(?!\[))(?!!)/, '$1\\$2');
  return [`${label.replace(/:$/, '')}:`, ...values].join('<br>');
}

/** A page's `image` and `facts` as Markdown, if it has any. The picture's paragraph comes first. */
export const fieldsPassage = memoize((page: SourcePage): Passage | undefined => {
  const { image, facts } = page.fields;
  const parts = Object.entries(facts)
    .map(([name, values]) => ({
      markdown: factMarkdown(name, values),
      place: () => page.placeOf('facts', name),
    }))
    .filter(({ markdown }) => markdown);
  // An object lists names such as "1920" first, wherever they were written.
  if (Object.keys(facts).some((name) => /^\d+$/.test(name)))
    parts.sort((a, b) => byPlace(a.place(), b.place()));
  if (image) parts.unshift({ markdown: pictureMarkdown(image), place: () => page.placeOf('image') });
  return parts.length > 0 ? passageOf({ ...page, isFacts: true }, parts) : undefined;
});

/** All of a page that may hold secrets: its text, and the fields that are read like it. */
export function textsOf(page: SourcePage): SourcePage[] {
  const passage = fieldsPassage(page);
  return passage ? [passage, page] : [page];
}
