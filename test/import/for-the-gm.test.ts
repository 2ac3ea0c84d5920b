import { expect, test } from 'vitest';
import { docx, imported, para, run, sentence } from './support.ts';

const bold = (words: string) => para(run(words, '<w:b/>'));

test.each([
  ['a title', 'Keep.md', '# GM Only\n\nhushword'],
  ['a Dataview field', 'Keep.md', 'publish:: false\n\nhushword'],
  ['a bold line', 'Keep.md', 'Open.\n\n**GM Notes**\nhushword\n\n- hushword\n\n## Loot\n\nRope.'],
  ['a label', 'Keep.md', '- Rope\n- **Secret:** hushword\n  - hushword'],
  ['a spoiler', 'Keep.md', 'Tall. ||hushword||\n\n/* hushword */'],
  ['a bare line', 'Keep.txt', `${sentence}\nGM only\nThe Plan\n${sentence} hushword`],
  [
    'a heading like the next',
    'Keep.docx',
    docx(para(sentence) + bold('GM Only') + bold('The Plan') + para('hushword.')),
  ],
  ['white on white', 'Keep.docx', docx(para(run('Open. ') + run('hushword', '<w:color w:val="FFFFFF"/>')))],
  ['the colour of the page', 'Keep.htm', '<body bgcolor=white>Open. <font color="#FFFFFF">hushword</font>'],
])('what %s keeps for the GM is hidden and reported', async (_, name, content) => {
  const { published, report } = await imported({ [name]: content });
  expect(published()).not.toContain('hushword');
  expect(report).toContain('Kept from players:\n  content/lore/keep.mdx');
});

test('white words on a colour are shown', async () => {
  const { published } = await imported({
    'a.htm': '<body bgcolor=white><table><td bgcolor=navy><font color=white>Tolls</font></table>',
    'b.docx': docx(para(run('Fares', '<w:color w:val="FFFFFF"/>'), '<w:shd w:fill="000080"/>')),
  });
  expect(published()).toMatch(/Tolls[^]*Fares|Fares[^]*Tolls/);
});

test("a GM's column is published, and whatever a name decided is pointed out", async () => {
  const { published, report } = await imported({
    'Session 1.md': "GM: Wren\n\n## GM's Corner\n\nBring pencils.\n\n## GM Notes\n\nhushword",
    'Session 2.html': '<h2>News</h2><p>Rain.<h2>GM Notes</h2><p>Bring dice.',
    'Places/Secrets.md': 'A town.',
  });
  expect(published()).toMatch(/GM: Wren.*Bring pencils/);
  expect(published()).not.toContain('Bring dice');
  expect(report).toMatch(/issues\/1\.mdx:\d+ {2}"GM Notes" seems meant for the GM/);
  expect(report).toMatch(/issues\/2\.mdx:\d+ {2}Players will see "GM Notes"/);
  expect(report).toMatch(/secrets\.mdx:4 {2}The name "Secrets" seems meant for the GM/);
});

test('a hidden last section leaves the footnotes of the text before it', async () => {
  const { published } = await imported({
    'Keep.md': 'Open.[^a]\n\n## GM Only\n\nShut.[^b]\n\n[^a]: At dawn.\n\n[^b]: hushword',
  });
  expect(published()).toContain('At dawn.');
  expect(published()).not.toContain('hushword');
});
