import { make } from '../client/dom.ts';

// Paper has no tips, so a printed page ends with a key to the abbreviations on it.
const meanings = new Map<string, string>();
for (const { textContent, title } of document.querySelectorAll<HTMLElement>(
  'main abbr[title]:not(section.mentions *)',
)) {
  meanings.set(textContent, title);
}
const entries = [...meanings]
  .filter(([term, meaning]) => !term.endsWith('s') || meanings.get(term.slice(0, -1)) !== meaning)
  .sort(([a], [b]) => a.localeCompare(b))
  .map(([term, meaning]) => make('div', {}, make('dt', {}, term), ' ', make('dd', {}, meaning)));
if (entries.length > 0)
  document.querySelector('main')!.after(make('dl', { className: 'term-key' }, ...entries));
