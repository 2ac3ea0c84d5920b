import { XMLSerializer } from '@xmldom/xmldom';
import { strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import mammoth from 'mammoth';
import { Refusal } from '../../../base/problems.ts';
import { obtain } from '../../../base/lazy.ts';
import { checkSize, limits } from '../../limits.ts';
import type { Manuscript } from '../../manuscript.ts';
import { wordsOf } from '../../patterns.ts';
import { readHtml } from '../html/index.ts';
import { readNumbering } from './numbering.ts';
import { prepareForMammoth, type WordParts } from './prepare.ts';
import { readStyles } from './styles.ts';
import { allOf, damaged, parseXml, textOf } from './xml.ts';

const textPart = /^word\/(?:document\d*|footnotes|endnotes)\.xml$/;

export async function readWord(bytes: Uint8Array, manuscript: Manuscript): Promise<void> {
  const files = unpack(bytes);
  const styleIds = new Map<string, string>();
  const comments = allOf(parseXml(files['word/comments.xml']), 'w:comment');
  const parts: WordParts = {
    styles: readStyles(parseXml(files['word/styles.xml'])),
    number: readNumbering(parseXml(files['word/numbering.xml'])),
    comments: new Map(comments.map((comment) => [comment.getAttribute('w:id'), textOf(comment)])),
    styleFor: (on, html) => obtain(styleIds, `${on}.ID => ${html}`, () => `S${styleIds.size}`),
  };

  const typed: string[] = [];
  for (const name of Object.keys(files).sort()) {
    if (/^word\/(?:header|footer)\d*\.xml$/.test(name)) {
      manuscript.leftOut.push(...[textOf(parseXml(files[name]).documentElement)].filter(Boolean));
    } else if (textPart.test(name)) {
      const part = parseXml(files[name]);
      prepareForMammoth(part, parts);
      typed.push(...allOf(part, 'w:t').map(({ textContent }) => textContent ?? ''));
      files[name] = strToU8(new XMLSerializer().serializeToString(part));
    }
  }
  if (typed.length === 0 && !Object.keys(files).some((name) => textPart.test(name)))
    throw new Refusal(damaged);

  const { value: html } = await mammoth.convertToHtml(
    { buffer: Buffer.from(zipSync(files, { level: 0 })) },
    {
      styleMap: [...styleIds].map(([rule, id]) => rule.replace('ID', id)),
      includeEmbeddedStyleMap: false,
      convertImage: mammoth.images.imgElement(async (image) => {
        const src = `picture-${manuscript.pictures.size + 1}.${image.contentType?.replace(/^.*[/-]|\+xml/g, '')}`;
        manuscript.pictures.set(src, await image.readAsBuffer());
        return { src };
      }),
    },
  );
  readHtml(html, manuscript);

  // Whatever mammoth left out is added to the source's text, so that the check for lost words reports it.
  const shown = new Set(wordsOf(manuscript.sourceText));
  const joined = [...shown].join(' ');
  const missed = [...new Set(typed.flatMap(wordsOf))].filter(
    (word) => !shown.has(word) && !joined.includes(word),
  );
  manuscript.sourceText += ` ${missed.join(' ')}`;
}

/** The limits are checked against the sizes that the file declares, and no more than those is ever unpacked. */
function unpack(bytes: Uint8Array): Unzipped {
  let [all, markup] = [0, 0];
  try {
    return unzipSync(bytes, {
      filter({ name, originalSize }) {
        checkSize((all += originalSize), limits.unpackedBytes, 'Unpacked, it');
        if (/\.(?:xml|rels)$/.test(name))
          checkSize((markup += originalSize), limits.wordMarkupBytes, 'Its text');
        return !name.endsWith('/');
      },
    });
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(damaged);
  }
}
