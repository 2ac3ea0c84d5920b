// This imports nothing that is left once bundled, so that Astro puts it in the page and it costs no request.
import { t } from '../../language/browser.ts';

/** The abbreviations that will be printed, each with its meaning. */
function termKey(): HTMLElement[] {
  const meanings = new Map<string, string>();
  for (const term of document.querySelectorAll<HTMLElement>('main abbr:not(section.mentions *)')) {
    meanings.set(term.textContent, term.title || term.dataset['title']!);
  }
  return [...meanings]
    .filter(([term, meaning]) => !term.endsWith('s') || meanings.get(term.slice(0, -1)) !== meaning)
    .sort(([a], [b]) => a.localeCompare(b, t.locale))
    .map(([term, meaning]) => {
      const entry = document.createElement('span');
      entry.appendChild(document.createElement('b')).append(`${term}:`);
      entry.append(` ${meaning} `);
      return entry;
    });
}

/**
 * Paper has no tips, so a printed page ends with a key to its abbreviations, and then the campaign's notice. They
 * run on in the text's last column, since after it they would often take a sheet of their own.
 */
function writeEndMatter(): void {
  document.querySelector('.end-matter')?.remove();
  const [key, notice] = [termKey(), document.querySelector('.small-print')?.textContent];
  if (key.length === 0 && !notice) return;
  const block = document.createElement('div');
  block.className = 'end-matter';
  block.append(...key);
  block.dataset['notice'] = notice ?? '';
  (document.querySelector('.story, .chapters, .screen') ?? document.querySelector('main')!).append(block);
}

// Not every way of printing announces itself, so it is ready from the start. Search may have added terms since.
writeEndMatter();
addEventListener('beforeprint', writeEndMatter);
