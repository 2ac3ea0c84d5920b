import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { decodeBuffer } from 'encoding-sniffer';
import { escape } from 'html-escaper';
import { tidy } from '../../campaign/files.ts';
import { Refusal } from '../../base/problems.ts';
import { checkParts, checkSize, limits } from '../limits.ts';
import { blankManuscript, type Manuscript, type Source } from '../manuscript.ts';
import { fingerprintOf } from '../origin.ts';
import { readHtml } from './html/index.ts';
import { readFrontMatter } from './markdown/front-matter.ts';
import { isBrew } from './markdown/homebrewery.ts';
import { readMarkdown } from './markdown/index.ts';
import { rewriteLiquid } from './markdown/templates.ts';
import { readText } from './text/index.ts';

export async function readManuscript(source: Source): Promise<Manuscript> {
  checkSize(
    statSync(source.path).size,
    source.format === 'word' ? limits.packedBytes : limits.textBytes,
    'It',
  );
  const bytes = readFileSync(source.path);
  // An empty note is a page that its author has yet to write, but any other empty file is a failed save.
  if (bytes.length === 0 && source.format !== 'markdown') throw new Refusal('It is empty.');
  const manuscript = blankManuscript(source);
  manuscript.origin.fingerprint = fingerprintOf(bytes);
  if (source.format === 'word') {
    const { readWord } = await import('./word/index.ts');
    await readWord(bytes, manuscript);
    return manuscript;
  }
  // The sniffer follows a byte order mark or a page's declaration, and would take all other UTF-8 for windows-1252.
  const typed = decodeBuffer(bytes, { userEncoding: isUtf8(bytes) ? 'utf-8' : undefined });
  if (typed.includes('\0') || /^(?:%PDF|\{\\rtf)/.test(typed)) {
    throw new Refusal('It is not plain text. Open it and save it as .docx, or as text in UTF-8.');
  }
  const text = tidy(stripVTControlCharacters(typed))
    .replace(/[\f\v\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\t\n]|\u00AD/gu, '')
    // Git leaves both versions of a passage, and one may show what the other hides.
    .replace(/^<{7} \w.*\n(?:(?![<>]{7} ).*\n)*>{7} .*/gm, '<Secret>\n\n$&\n\n</Secret>');
  checkParts(text);
  const isPage =
    source.format === 'html' || (source.format === 'text' && /^\s*<(?:!doctype )?html/i.test(text));
  if (source.format === 'text' && isBrew(text)) source.format = 'markdown';
  // A page with front matter is a site generator's source, and may hold its tags.
  if (source.format === 'html' && text.startsWith('---\n')) {
    const body = readFrontMatter(text, manuscript);
    readHtml(
      rewriteLiquid(body, manuscript, (code) => `<span data-comment>${escape(code)}</span>`),
      manuscript,
    );
  } else if (isPage) readHtml(text, manuscript);
  else if (source.format === 'markdown') readMarkdown(text, manuscript);
  else readText(text.replaceAll('\u00A0', ' '), manuscript);
  return manuscript;
}
