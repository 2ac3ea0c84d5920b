import type { Element, Root } from 'hast';
import { textOfHtml, findAll } from './elements.ts';

/** Marks footnotes in the form that Word's converter and Markdown tools give them: a raised link to a list item. */
export function markFootnotes(page: Root, moved: string[]): void {
  const isNote = ({ tagName, properties }: Element): boolean => tagName === 'li' && !!properties['id'];
  const notes = new Map(findAll(page, isNote).map((note) => [`#${note.properties['id']}`, note]));
  if (notes.size === 0) return;
  let count = 0;
  for (const raised of findAll(page, /^sup$/)) {
    const note = notes.get(String(findAll(raised, /^a$/)[0]?.properties['href']));
    if (!note) continue;
    moved.push(textOfHtml(raised));
    if (note.tagName === 'li')
      Object.assign(note, { tagName: 'x-note', properties: { label: String(++count) } });
    Object.assign(raised, { tagName: 'x-note-mark', properties: note.properties, children: [] });
    for (const link of findAll(note, /^a$/)) if (/^\s*[↑↩^]/.test(textOfHtml(link))) link.children = [];
  }
  for (const list of findAll(page, /^ol$/)) {
    if (list.children.some((item) => item.type === 'element' && item.tagName === 'x-note'))
      list.tagName = 'div';
  }
}
