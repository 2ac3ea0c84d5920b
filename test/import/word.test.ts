import { strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { photograph } from '../support/pictures.ts';
import { bodyOf, docx, docxWithPictures, imported, para, run, sentence, tablesIn } from './support.ts';

const item = (words: string, level = 0) =>
  para(words, `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="1"/></w:numPr>`);
const level = (at: number, format: string, label: string) =>
  `<w:lvl w:ilvl="${at}"><w:numFmt w:val="${format}"/><w:lvlText w:val="${label}"/></w:lvl>`;
const numbering = `<w:abstractNum w:abstractNumId="0">${level(0, 'decimal', '%1.')}${level(1, 'bullet', 'o')}${level(2, 'lowerRoman', '(%3)')}</w:abstractNum>
  <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`;

test('headings are found by size and bold, whether set by hand or by a style', async () => {
  const styles = '<w:style w:type="paragraph" w:styleId="Big"><w:rPr><w:sz w:val="30"/></w:rPr></w:style>';
  const body = [
    para(run('Session Twenty-One, 14 May 2021', '<w:sz w:val="44"/>')),
    para('Table rulings', '<w:pStyle w:val="Big"/>'),
    para(
      run('On the 2', '<w:b/>') +
        run('nd', '<w:b/><w:vertAlign w:val="superscript"/>') +
        run(' watch', '<w:b/>'),
    ),
    para(sentence),
  ];
  const { edition, body: text } = await imported({ 'a.docx': docx(body.join(''), { styles }) });
  expect(edition.issues).toMatchObject([{ id: '21', date: { iso: '2021-05-14' } }]);
  expect(text('issues/21')).toBe('## Table rulings\n\n<Rule id="on-the-2nd-watch" />');
});

test('a list carries on after a paragraph with the number that Word shows', async () => {
  const body =
    item('Pack.') +
    item('Rope.', 1) +
    item('Go.') +
    para('Or stay.') +
    item('Camp.') +
    item('First.', 2) +
    item('Next.', 2);
  expect(await bodyOf('a.docx', docx(body, { numbering }))).toBe(
    '1. Pack.\n   - Rope.\n2. Go.\n\nOr stay.\n\n3. Camp.\n\n(i) First.\n\n(ii) Next.',
  );
});

test('hidden text, deletions and comments are kept, and kept from players', async () => {
  const styles = `<w:style w:type="character" w:styleId="Hid"><w:rPr><w:vanish/></w:rPr></w:style>
    <w:style w:type="character" w:styleId="Gm"><w:basedOn w:val="Hid"/></w:style>`;
  const body = para(
    run('The well is dry. ') +
      run('Poisoned.', '<w:rStyle w:val="Gm"/>') +
      '<w:del><w:r><w:delText>Cursed.</w:delText></w:r></w:del>' +
      `<w:ins>${run(' Dig on.')}</w:ins><w:r><w:commentReference w:id="1"/></w:r>`,
  );
  const comments = `<w:comment w:id="1">${para('Ask Wren.')}</w:comment>`;
  const { body: text, published, report } = await imported({ 'well.docx': docx(body, { styles, comments }) });
  expect(text('lore/well')).toBe(
    'The well is dry. <Secret>Poisoned.</Secret>%% Cursed. %% Dig on.%% Ask Wren. %%',
  );
  expect(published()).not.toMatch(/Poisoned|Cursed|Wren/);
  expect(report).toContain('content/lore/well.md  1 secret and 2 comments');
});

test('fields, equations, text boxes and footnotes are not lost, and a running head is listed', async () => {
  const box = `<w:r><w:drawing><w:txbxContent>${para('In a box.')}</w:txbxContent></w:drawing></w:r>`;
  const note = '<w:r><w:footnoteReference w:id="2"/></w:r>';
  const body = para(
    `${run('Pay ')}<w:fldSimple>${run('7 ')}</w:fldSimple><m:oMath><m:r><m:t>x+1</m:t></m:r></m:oMath>${run('.')}${note}${box}`,
  );
  const parts = {
    footnotes: `<w:footnote w:id="2">${para('Or less.')}</w:footnote>`,
    header1: para('Toll notes'),
  };
  const { body: text, leftOut } = await imported({ 'toll.docx': docx(body, parts) });
  expect(text('lore/toll')).toBe('Pay 7 x+1.[^1]\n\nIn a box.\n\n[^1]: Or less.');
  expect(leftOut).toEqual(['Toll notes']);
});

test('cells stay in their columns, in a real table and in one made with tabs', async () => {
  const cell = (words: string, settings = '') => `<w:tc><w:tcPr>${settings}</w:tcPr>${para(words)}</w:tc>`;
  const rows = [
    cell('Boat') + cell('Crew') + cell('Toll'),
    cell('Raft', '<w:vMerge w:val="restart"/>') + cell('') + cell('2'),
    cell('', '<w:vMerge/>') + cell('3') + cell('4'),
    cell('On foot', '<w:gridSpan w:val="2"/>') + cell('1'),
  ];
  const tabbed = (first: string, second: string) =>
    para(`${run(first)}<w:r><w:tab/><w:tab/></w:r>${run(second)}`);
  const body = `<w:tbl><w:tr>${rows.join('</w:tr><w:tr>')}</w:tr></w:tbl>${para(sentence)}${tabbed('Rope', '2 sp')}${tabbed('Oil', '5 cp')}`;
  expect(tablesIn(await bodyOf('a.docx', docx(body)))).toEqual([
    [
      ['Boat', 'Crew', 'Toll'],
      ['Raft', '', '2'],
      ['Raft', '3', '4'],
      ['On foot', '', '1'],
    ],
    [
      ['', ''],
      ['Rope', '2 sp'],
      ['Oil', '5 cp'],
    ],
  ]);
});

test('a picture is taken out of the file', async () => {
  const picture =
    '<w:r><w:pict><v:imagedata xmlns:v="urn:schemas-microsoft-com:vml" r:id="p1"/></w:pict></w:r>';
  const files = {
    'word/media/a.png': await photograph().png().toBuffer(),
    'word/_rels/document.xml.rels': strToU8(
      '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="p1" Target="media/a.png"/></Relationships>',
    ),
  };
  expect(await bodyOf('ford.docx', docx(para(sentence) + para(picture), {}, files))).toContain(
    '![](../pictures/ford-picture-1.png)',
  );
});

test('a header of two tiers becomes one, and a row that starts late keeps its columns', async () => {
  const cell = (words: string, setting = '') => `<w:tc><w:tcPr>${setting}</w:tcPr>${para(words)}</w:tc>`;
  const rows = [
    cell('Ground', '<w:vMerge w:val="restart"/>') + cell('Miles', '<w:gridSpan w:val="2"/>'),
    cell('', '<w:vMerge/>') + cell('Foot') + cell('Horse'),
    cell('Road') + cell('20') + cell('40'),
    `<w:trPr><w:gridBefore w:val="1"/></w:trPr>${cell('5')}${cell('6')}`,
  ];
  const body = await bodyOf(
    'a.docx',
    docx(`<w:tbl>${rows.map((row) => `<w:tr>${row}</w:tr>`).join('')}</w:tbl>`),
  );
  expect(tablesIn(body)).toEqual([
    [
      ['Ground', 'Miles Foot', 'Miles Horse'],
      ['Road', '20', '40'],
      ['', '5', '6'],
    ],
  ]);
});

test('a deleted row leaves no empty one', async () => {
  const row = (words: string, mark = '') =>
    `<w:tr><w:trPr>${mark}</w:trPr>${`<w:tc>${para(words)}</w:tc>`.repeat(2)}</w:tr>`;
  const { edition } = await imported({
    'a.docx': docx(`<w:tbl>${row('Pace')}${row('1')}${row('3')}${row('2', '<w:del/>')}</w:tbl>`),
  });
  expect(JSON.stringify(edition.plainPages[0]?.body.tree).match(/"tableRow"/g)).toHaveLength(3);
});

test('the report points to a picture that has no description', async () => {
  const { doubts, file } = await imported({
    'Weir.docx': await docxWithPictures(para(sentence), { red: 'An eel', blue: '' }),
    'Pool.docx': await docxWithPictures(para(sentence), { green: 'Weed' }),
  });
  expect(doubts).toMatchObject([
    { file: 'content/lore/weir.md', message: expect.stringContaining('no description') },
  ]);
  expect(file('lore/weir').split('\n')[doubts[0].line - 1]).toContain('![](');
});
