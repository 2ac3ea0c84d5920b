import { readFileSync } from 'node:fs';
import { PDFDocument, PDFName, PDFString } from '@cantoo/pdf-lib';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { readPublic } from '../../src/build/public.ts';
import { findProblems } from '../../src/cli/check.ts';
import { loadEdition } from '../../src/edition/index.ts';
import { cleanFile } from '../../src/edition/media/clean/index.ts';
import { cleanPublicSvg, cleanSvg } from '../../src/edition/media/svg/index.ts';
import { makeCampaign, page, writeFiles } from '../support/campaign.ts';
import { drawing, photograph, place } from '../support/pictures.ts';

type Content = string | Uint8Array;

/** Made with ffmpeg from silence and a plain colour. The tagged ones name an artist and a location. */
const recording = (name: string) => readFileSync(new URL(`recordings/${name}`, import.meta.url));

const zipOf = (files: Record<string, Content>) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, each]) => [name, typeof each === 'string' ? strToU8(each) : each]),
    ),
  );
const wordFile = (body: string, more = {}) =>
  zipOf({ '[Content_Types].xml': '<Types/>', 'word/document.xml': `<w:p>${body}</w:p>`, ...more });
const officeFile = (part: string, xml: string) => zipOf({ '[Content_Types].xml': '<Types/>', [part]: xml });
const notesPage = (words: string) =>
  officeFile(
    'ppt/notesSlides/notesSlide1.xml',
    `<p:sp><p:ph type="body" idx="1"/><a:t>${words}</a:t></p:sp><p:sp><p:ph type="sldNum"/><a:t>1</a:t></p:sp>`,
  );

async function pdfWith({ annotation = 'Link', isLayerOff = false }) {
  const pdf = await PDFDocument.create();
  const { context } = pdf;
  const said = context.obj({ Subtype: annotation, Rect: [0, 0, 9, 9], Contents: PDFString.of('A spy.') });
  pdf.addPage().node.addAnnot(context.register(said));
  const layer = context.register(context.obj({ Type: 'OCG', Name: PDFString.of('Traps') }));
  pdf.catalog.set(
    PDFName.of('OCProperties'),
    context.obj({ OCGs: [layer], D: { OFF: isLayerOff ? [layer] : [] } }),
  );
  return pdf.save();
}

/** A campaign with the file both in `public/` and as a download. */
function campaignWith(name: string, content: Content) {
  const root = makeCampaign({ [name]: content, 'lore/mill.md': page({ title: 'Mill' }, `[It](</${name}>)`) });
  writeFiles(root, { [`public/${name}`]: content });
  return root;
}

async function publishedCopies(name: string, content: Content) {
  const root = campaignWith(name, content);
  expect(await findProblems(root)).toEqual([]);
  const { asset } = (await loadEdition(root)).assets[0];
  return [await (await readPublic(root)).files.get(name)!(), await asset.files[0].content()].map((each) =>
    Buffer.from(each),
  );
}

describe('who made a file and where is not published', () => {
  test.each(['jpeg', 'png', 'webp', 'tiff', 'avif'] as const)('for a picture in %s', async (format) => {
    for (const copy of await publishedCopies(`a.${format}`, await photograph()[format]().toBuffer())) {
      expect(copy.includes(place)).toBe(false);
      expect(await sharp(copy).metadata()).toMatchObject({ width: 60, height: 40 });
    }
  });

  test.each([true, false])('for a PDF, or a photograph in it (compressed: %s)', async (useObjectStreams) => {
    const pdf = await PDFDocument.create();
    pdf.setAuthor(place);
    pdf.setTitle('The deed');
    pdf.addPage().drawImage(await pdf.embedJpg(new Uint8Array(await photograph().jpeg().toBuffer())));
    for (const copy of await publishedCopies('deed.pdf', await pdf.save({ useObjectStreams }))) {
      const read = await PDFDocument.load(copy);
      expect([read.getAuthor(), read.getTitle(), read.getPageCount()]).toEqual([undefined, 'The deed', 1]);
      expect(copy.includes(place)).toBe(false);
    }
  });

  test.each(['mp4', 'mov', 'webm', 'mp3', 'flac', 'wav'])('for a recording in %s', async (ending) => {
    const [copy, other] = await publishedCopies(`a.${ending}`, recording(`tagged.${ending}`));
    expect(copy.toString('latin1')).not.toMatch(/SECRET-LAIR|48\.8577|loci/);
    expect(copy.equals(other)).toBe(true);
    const input = new Input({ source: new BufferSource(copy), formats: ALL_FORMATS });
    expect(await input.computeDuration()).toBeGreaterThan(0.1);
  });

  test('for a Word file, or a photograph in it', async () => {
    const file = wordFile(`<w:ins w:author="${place}">Flour</w:ins>`, {
      'docProps/core.xml': `<dc:creator>${place}</dc:creator><cp:lastModifiedBy>${place}</cp:lastModifiedBy>`,
      'word/media/a.jpeg': await photograph().jpeg().toBuffer(),
    });
    for (const copy of await publishedCopies('a.docx', file)) {
      expect(Buffer.concat(Object.values(unzipSync(copy))).toString()).toMatch(
        /^(?![^]*SECRET-LAIR)[^]*Flour/,
      );
    }
  });

  test('for what a ZIP file holds', async () => {
    const file = zipOf({ 'a.jpg': await photograph().jpeg().toBuffer(), '.git/config': place });
    for (const copy of await publishedCopies('a.zip', file)) {
      expect(Object.keys(unzipSync(copy))).toEqual(['a.jpg']);
      expect(Buffer.from(unzipSync(copy)['a.jpg']).includes(place)).toBe(false);
    }
  });

  test('for a GIF', async () => {
    const gif = await photograph().gif().toBuffer();
    const comment = Buffer.from(`!\xfe${String.fromCharCode(place.length)}${place}\0;`, 'latin1');
    expect(await publishedCopies('a.gif', Buffer.concat([gif.subarray(0, -1), comment]))).toEqual([gif, gif]);
  });

  test('for RTF', async () => {
    for (const copy of await publishedCopies('a.rtf', `{\\rtf1{\\info{\\author ${place}}}Flour}`))
      expect(copy.toString()).toMatch(/\\author +}}Flour/);
  });

  test.each([
    ['a.ogg', recording('tagged.ogg')],
    ['a.avi', recording('tagged.avi')],
    ['a.heic', 'a photograph'],
    ['a.pdf', `%PDF-1.4 cut short /Author (${place})`],
    [
      'a.doc',
      Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from('SummaryInformation', 'utf16le')]),
    ],
  ])('and %s, which it cannot be taken out of, is refused', async (name, content) => {
    expect(await findProblems(campaignWith(name, content))).toMatchObject([
      { file: 'content/lore/mill.md', message: expect.stringContaining(name) },
      { file: `public/${name}`, message: expect.stringMatching(/(Save|Export) it as/) },
    ]);
  });
});

test.each<[string, Content, number]>([
  ['note.txt', 'Flour.\r\nSalt. <Secret>A spy.</Secret>', 2],
  ['note.txt', Buffer.from('\uFEFFFlour. %% A spy. %%', 'utf16le'), 1],
  ['note.txt', 'Flour.\n<<<<<<< HEAD\nA spy.\n=======\n>>>>>>> abc', 2],
  ['note.txt', '---\nsecret: yes\n---\nA spy.', 2],
  ['note.txt', 'Flour.\n\nGM only: a spy.', 3],
  ['note.txt', 'Flour. ||A spy.||', 1],
  ['note.txt', 'Flour.\0 <Secret>A spy.</Secret>', 1],
  ['letter.rtf', String.raw`{\rtf1 Flour.\par {\b R\'e9serv\'e9 au MJ :} un espion.}`, 1],
  ['people.csv', 'Name,GM notes\nOdo,A spy', 1],
  ['people.json', '{\n"name": "Odo",\n"gmNotes": "A spy"}', 3],
  ['old.html', '<p>Flour.</p>\n<!-- GM only: a spy -->', 2],
  ['old.html', '<section class="note secret">A spy.</section>', 1],
  ['letter.docx', wordFile('&lt;Secret&gt;A <w:b/>spy.&lt;/Secret&gt;'), 1],
  ['letter.docx', wordFile('<w:delText>A spy.</w:delText>'), 1],
  ['letter.docx', wordFile('<w:r><w:rPr><w:vanish/></w:rPr><w:t>A spy.</w:t></w:r>'), 1],
  ['loot.xlsx', officeFile('xl/workbook.xml', '<sheet name="Curses" state="hidden"/>'), 1],
  ['loot.xlsx', officeFile('xl/worksheets/sheet1.xml', '<col min="3" max="3" hidden="1"/>'), 1],
  ['loot.xlsx', officeFile('xl/comments1.xml', '<comment ref="A1"><t>Cursed.</t></comment>'), 1],
  ['loot.ods', officeFile('content.xml', '<table:table-row table:visibility="collapse">'), 1],
  ['loot.odt', officeFile('content.xml', '<office:annotation><text:p>Cursed.</text:p>'), 1],
  ['recap.pptx', officeFile('ppt/slides/slide2.xml', '<p:sld xmlns:p="p" show="0">'), 1],
  ['recap.pptx', notesPage('A spy.'), 1],
  [
    'recap.odp',
    officeFile('content.xml', '<presentation:notes><text:p>A spy.</text:p></presentation:notes>'),
    1,
  ],
  ['deed.pdf', await pdfWith({ annotation: 'Text' }), 1],
  ['map.pdf', await pdfWith({ isLayerOff: true }), 1],
  ['all.zip', zipOf({ 'note.txt': '<Secret>A spy.</Secret>' }), 1],
  ['GM/plan.txt', 'A cellar.', 1],
  ['mill (DM only).txt', 'A cellar.', 1],
])('%s with a sign of privacy stops the build (%#)', async (name, content, line) => {
  const fix = expect.stringMatching(/To keep it back.*To publish it/);
  expect(await findProblems(campaignWith(name, content))).toMatchObject([
    { file: `content/${name}`, line, fix },
    { file: `public/${name}`, line, fix },
  ]);
});

test("the GM's own file may be linked from a secret", async () => {
  const root = makeCampaign({
    'GM/plan.txt': '%% A cellar. %%',
    'lore/mill.md': page({ title: 'Mill' }, 'A mill. <Secret>[Plan](plan.txt)</Secret>'),
  });
  expect(await findProblems(root)).toEqual([]);
});

test('a conflict copy in public/ stops the build', async () => {
  const root = makeCampaign();
  writeFiles(root, { 'public/a.sync-conflict-20261230-120000-ABCDEFG.txt': 'A spy.' });
  expect(await findProblems(root)).toMatchObject([{ message: expect.stringContaining('conflict copy') }]);
});

test.each<[string, Content]>([
  ['secret-door.txt', 'A secret door.\n%%%%%%%%\nThe GM rolls d%%.\n%%%%%%%%\n=======\n'],
  ['app.js', '/* private */ const a = b || c || d; /* hidden */ if (a <secrets.length) e[hidden] = 1;'],
  ['old.html', '<!-- header --><div class="hidden" hidden>The GM\'s Corner</div><!-- end header -->'],
  ['data.json', '{"private": true, "gm": "Ann", "hidden": true, "gmNotes": ""}'],
  [
    'icons.svg',
    '<svg xmlns="http://www.w3.org/2000/svg">\n  <symbol id="a"><title>A</title><path d="M0 0h1"/></symbol>\n</svg>',
  ],
  ['_headers', '/*\n  X-Frame-Options: DENY\n/*/print/\n  X-Robots-Tag: none\n'],
  ['robots.txt', 'User-agent: *\nDisallow: /*/print/*/\n'],
  ['zine.txt', '||                 ||\n||  THE  GAZETTE   ||\n||  Number 11      ||\n'],
  ['squeezed.txt', '|| ||\n|| The Gazette ||\n|| ||\n'],
  ['rain.ogg', recording('plain.ogg')],
  ['letter.docx', wordFile('A secret society.')],
  ['run-in.docx', wordFile('<w:pPr><w:rPr><w:vanish/></w:rPr></w:pPr><w:r><w:t>Flour.</w:t></w:r>')],
  ['shown.docx', wordFile('<w:r><w:rPr><w:vanish w:val="0"/></w:rPr><w:t>Flour.</w:t></w:r>')],
  ['loot.xlsx', officeFile('xl/worksheets/sheet1.xml', '<row r="1" hidden="false"/>')],
  ['recap.pptx', notesPage('')],
  ['map.pdf', await pdfWith({})],
])('%s is published untouched, with no question', async (name, content) => {
  const root = makeCampaign();
  writeFiles(root, { [`public/${name}`]: content });
  const { files, problems } = await readPublic(root);
  expect(problems).toEqual([]);
  expect(Buffer.from(await files.get(name)!())).toEqual(Buffer.from(content));
});

test('a drawing in public/ loses its titles and hidden shapes, unless it shows them when used', async () => {
  const parts =
    '<rect id="mill" width="5" height="5"><title>Trap</title><desc>Trap</desc></rect><g id="Trap" display="none"><rect width="2" height="2"/></g>';
  const cleaned = async (inside: string) => String(await cleanPublicSvg(Buffer.from(drawing(inside))));
  expect(await cleaned(parts)).toContain('id="mill"');
  expect(await cleaned(parts)).not.toContain('Trap');
  expect(await cleaned(`<style>svg:hover g { display: inline }</style>${parts}`)).toContain(parts);
});

test('cleaning a clean file changes nothing', async () => {
  const pdf = await PDFDocument.create();
  pdf.addPage();
  const bytes = Buffer.from(await pdf.save());
  expect(await cleanFile('a.pdf', bytes)).toBe(bytes);
});

describe.each([cleanSvg, cleanPublicSvg])('the words of a drawing, by %o,', (clean) => {
  const cleaned = async (inside: string) =>
    String(await clean(Buffer.from(drawing(`<g font-size="4">${inside}</g>`))));

  test.each([
    '<text x="900" y="10">WORD</text>',
    '<text x="-30" y="10">WORD</text>',
    '<text x="5" y="-200%">WORD</text>',
    '<g transform="scale(2) translate(0, 30)"><text x="5" y="5">WORD</text></g>',
    '<text transform="rotate(180)" x="10" y="10">WORD</text>',
    '<svg x="100"><text y="10">WORD</text></svg>',
    '<text x="5" y="10">Mill<tspan dy="90">WORD</tspan></text>',
    '<text x="5" y="10" fill="none">WORD</text>',
    '<text x="5" y="10" style="fill: rgba(0, 0, 0, 0)">WORD</text>',
    '<text x="5" y="10" fill="#ff000000">WORD</text>',
    '<g fill-opacity="0"><text x="5" y="10"><tspan>WORD</tspan></text></g>',
    '<g opacity=".1"><text x="5" y="10" opacity="10%">WORD</text></g>',
    '<style>.a { fill: transparent }</style><text class="a" x="5" y="10">WORD</text>',
    '<text x="5" y="10" color="transparent" fill="currentColor">WORD</text>',
    '<text x="5" y="10" font-size="0">WORD</text>',
    '<g style="display:none"><text x="5" y="10">WORD</text></g>',
    '<foreignObject x="90" width="9" height="9"><div>WORD</div></foreignObject>',
    '<foreignObject width="9" height="9"><div style="color: transparent">WORD</div></foreignObject>',
  ])('are dropped in %s', async (inside) => {
    expect(await cleaned(inside)).not.toContain('WORD');
  });

  test.each([
    '<text x="-3" y="1">WORD</text>',
    '<text x="44" y="10" text-anchor="end">WORD</text>',
    '<g transform="translate(-900 -900)"><text x="905" y="910">WORD</text></g>',
    '<text transform="matrix(1,0,0,1,-900,0)"><tspan x="905" y="10">WORD</tspan></text>',
    '<text style="transform: translate(-900px, 0)" x="905" y="10">WORD</text>',
    '<text x="5" y="10" fill="none" stroke="red">WORD</text>',
    '<g fill="none"><text x="5" y="10" fill="rgb(9, 9, 0)">WORD</text></g>',
    '<style>g text { fill: red }</style><g fill="none"><text x="5" y="10">WORD</text></g>',
    '<g fill="none"><foreignObject width="100%" height="100%"><div>WORD</div></foreignObject></g>',
    '<text id="a" x="905" y="10">WORD</text><use href="#a" x="-900"/>',
    '<text x="905" y="10">WORD<animate attributeName="x" to="5" dur="1s"/></text>',
  ])('are kept in %s', async (inside) => {
    expect(await cleaned(inside)).toContain('WORD');
  });
});
