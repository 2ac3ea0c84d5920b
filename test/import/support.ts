import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import sharp from 'sharp';
import { expect } from 'vitest';
import { importFiles, type ImportOptions } from '../../src/import/index.ts';
import { reportImport } from '../../src/import/report.ts';
import { readCampaign } from '../../src/campaign/read.ts';
import { checkCampaign, loadEdition } from '../../src/edition/index.ts';
import { plainText } from '../../src/edition/text.ts';
import { makeCampaign, tempFolder, writeFiles } from '../support/campaign.ts';

type Files = Record<string, string | Uint8Array>;

/** Imports a folder called `notes` with these files, published. It must pass `check` and lose no word. */
export async function imported(files: Files, options: Partial<ImportOptions> = {}) {
  const folder = join(tempFolder(), 'notes');
  writeFiles(folder, files);
  const settings = { root: options.root ?? makeCampaign(), publish: true, ...options };
  const { root } = settings;
  const outcome = await importFiles([folder], settings);
  expect(outcome.lost).toEqual([]);
  expect(await checkCampaign(readCampaign(root))).toEqual([]);

  const file = (name: string) => readFileSync(join(root, 'content', `${name}.md`), 'utf8');
  const edition = await loadEdition(root);
  const pages = [...edition.issues, ...edition.rules, ...edition.plainPages];
  return {
    ...outcome,
    root,
    folder,
    edition,
    file,
    report: reportImport(outcome, settings),
    body: (name: string) =>
      file(name)
        .replace(/^---\n[^]*?\n---\n/, '')
        .trim(),
    /** Every word that players get, addresses of links included. */
    published: () =>
      pages
        .map((page) => [page.title, plainText(page.body.tree), ...urlsIn(page.body.tree)].join(' '))
        .join('\n'),
  };
}

function urlsIn(node: { url?: string; children?: object[] }): string[] {
  return [node.url ?? [], ...(node.children ?? []).map(urlsIn)].flat();
}

/** The text of the one page that a file becomes. */
export async function bodyOf(name: string, content: string | Uint8Array) {
  const { files, body } = await imported({ [name]: content }, { as: 'lore' });
  return body(files[0]!.file.slice('content/'.length, -'.md'.length));
}

/** The cells of each table in a page's text, header first. */
export function tablesIn(markdown: string) {
  return (markdown.match(/(?:^\|.*\n?)+/gm) ?? []).map((table) =>
    table
      .trim()
      .split('\n')
      .filter((_, line) => line !== 1)
      .map((row) =>
        row
          .split(/(?<!\\)\|/)
          .slice(1, -1)
          .map((cell) => cell.trim()),
      ),
  );
}

export const sentence =
  'The carters waited at the bridge until the water fell, and then they crossed in the dark.';

const namespaces = [
  'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"',
  'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"',
  'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"',
  'xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing"',
  'xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"',
  'xmlns:pic="http://schemas.openxmlformats.org/drawingml/2006/picture"',
].join(' ');

/** A Word file. `parts` are the insides of its other parts, by names such as `styles`. */
export function docx(
  body: string,
  parts: Record<string, string> = {},
  files: Record<string, Uint8Array> = {},
) {
  const part = (root: string, inside: string) => strToU8(`<w:${root} ${namespaces}>${inside}</w:${root}>`);
  const others = Object.entries(parts).map(([name, inside]) => [`word/${name}.xml`, part(name, inside)]);
  return zipSync({
    'word/document.xml': part('document', `<w:body>${body}</w:body>`),
    ...Object.fromEntries(others),
    ...files,
  });
}

export const run = (words: string, look = '') =>
  `<w:r><w:rPr>${look}</w:rPr><w:t xml:space="preserve">${words}</w:t></w:r>`;
export const para = (runs: string, settings = '') =>
  `<w:p><w:pPr>${settings}</w:pPr>${runs.startsWith('<') ? runs : run(runs)}</w:p>`;

/** A Word file with some paragraphs, and then a picture in each of these colours with that description. */
export async function docxWithPictures(body: string, descriptions: Record<string, string>) {
  const files: Record<string, Uint8Array> = {};
  let links = '';
  for (const [colour, words] of Object.entries(descriptions)) {
    const square = sharp({ create: { width: 90, height: 90, channels: 3, background: colour } });
    files[`word/media/${colour}.png`] = await square.png().toBuffer();
    links += `<Relationship Id="${colour}" Target="media/${colour}.png"/>`;
    body += para(
      `<w:r><w:drawing><wp:inline><wp:docPr descr="${words}"/><a:graphic><a:graphicData><pic:pic><pic:blipFill><a:blip r:embed="${colour}"/></pic:blipFill></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`,
    );
  }
  files['word/_rels/document.xml.rels'] = strToU8(
    `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${links}</Relationships>`,
  );
  return docx(body, {}, files);
}
