import { existsSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { readPasted } from '../../src/import/paste.ts';
import { readWordFile } from '../../src/import/paste-word.ts';
import { makeCampaign } from '../support/campaign.ts';
import { docx, docxWithPictures, para, run } from './support.ts';

const root = makeCampaign();

const item = (words: string) =>
  `<p class=MsoListParagraph style='text-indent:-18.0pt;mso-list:l0 level1 lfo1'><![if !supportLists]><span style='font-family:Symbol'><span style='mso-list:Ignore'>·<span style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp;&nbsp; </span></span></span><![endif]>${words}<o:p></o:p></p>`;

test.each([
  [
    'Word',
    `<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><meta name=Generator content="Microsoft Word 15"><!--[if gte mso 9]><xml><o:OfficeDocumentSettings/></xml><![endif]--><style><!-- p.MsoNormal {margin:0} --></style></head><body><!--StartFragment--><h1>The Ford</h1><p class=MsoNormal>It was <b>cold</b>.\r\n<span style='display:none;mso-hide:all'>Odo lied.</span><o:p></o:p></p>${item('Rope')}${item('Oil')}<!--EndFragment--></body></html>`,
    '## The Ford\n\nIt was **cold**. <Secret>Odo lied.</Secret>\n\n- Rope\n- Oil',
  ],
  [
    'Google Docs',
    '<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1"><h2 dir="ltr"><span style="font-size:16pt;font-weight:400">Rumors</span></h2><p dir="ltr"><span style="font-weight:700">Wolves</span><span style="font-weight:400"> are </span><span style="font-style:italic">near</span></p><br><ol><li><p><span>One</span></p></li><li><p><span>Two</span></p></li></ol></b><br class="Apple-interchange-newline">',
    '## Rumors\n\n**Wolves** are *near*\n\n1. One\n2. Two',
  ],
  [
    'a spreadsheet',
    '<google-sheets-html-origin><style><!--td {border: 1px solid #ccc;}--></style><table><tbody><tr><td>Ware</td><td>Cost</td></tr><tr><td>Rope</td><td>2</td></tr></tbody></table>',
    '| Ware | Cost |\n| ---- | ---- |\n| Rope | 2    |',
  ],
  [
    'the web',
    '<p onclick="go()">See <a href="https://example.org/a">this</a>, <a href="javascript:go()">that</a> and <a href="/b">more</a>.<script>go()</script></p>',
    'See [this](https://example.org/a), that and more.',
  ],
  ['a label', '<p>Open.</p><p>GM only: he lied.</p>', 'Open.\n\n<Secret>\n\nGM only: he lied.\n\n</Secret>'],
])('text from %s keeps its shape', async (_, html, text) => {
  expect((await readPasted(root, html)).text).toBe(text);
});

test('a few words stay within the line', async () => {
  expect(await readPasted(root, '<b>Old Mill</b>')).toMatchObject({ text: '**Old Mill**', isInline: true });
});

test('pictures within the text are saved, and none is fetched or read from disk', async () => {
  const png = await sharp({ create: { width: 9, height: 9, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  const pictures = [
    `data:image/png;base64,${png.toString('base64')}`,
    'https://example.org/a.png',
    'file:///C:/clip.png',
  ];
  const pasted = await readPasted(
    root,
    pictures.map((src) => `<p><img src="${src}" alt="Map"></p>`).join(''),
  );
  expect(pasted.text).toBe('![Map](pictures/picture.png)\n\n[Map](https://example.org/a.png)');
  expect(pasted.missingPictures).toBe(2);
  expect(existsSync(join(root, 'content/pictures/picture.png'))).toBe(true);
});

const heading = (words: string, size: number) => para(run(words, `<w:b/><w:sz w:val="${size}"/>`));
const flood = docx(
  heading('The Flood', 48) +
    heading('Rumors', 32) +
    para('The river rose, and took the bridge with it.') +
    para('GM only: Odo cut the dyke.'),
);
const floodText =
  '## Rumors\n\nThe river rose, and took the bridge with it.\n\n<Secret>\n\nGM only: Odo cut the dyke.\n\n</Secret>';

test.each([
  ['The flood', floodText],
  ['Week 3', `**The Flood**\n\n${floodText}`],
])('a Word file goes into the page called %s, with its secrets hidden', async (title, text) => {
  expect(await readWordFile(root, new File([flood], 'week.docx'), title)).toMatchObject({ text, lost: '' });
});

test('a Word file with a private name is hidden whole', async () => {
  const { text } = await readWordFile(root, new File([docx(para('Odo lied.'))], 'GM notes.docx'), 'Week 3');
  expect(text).toBe('<Secret>\n\nOdo lied.\n\n</Secret>');
});

test('a Word file’s picture is saved, without the path that describes it', async () => {
  const file = await docxWithPictures('', { blue: 'C:\\Plots\\traitor.png' });
  const own = makeCampaign();
  expect((await readWordFile(own, new File([file], 'week.docx'), '')).text).toBe('![](pictures/picture.png)');
  expect(existsSync(join(own, 'content/pictures/picture.png'))).toBe(true);
});

test('a damaged Word file is refused', async () => {
  await expect(readWordFile(root, new File(['no'], 'week.docx'), '')).rejects.toThrow(/damaged/);
});
