import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { photograph } from '../support/pictures.ts';
import { bodyOf, imported, sentence, tablesIn } from './support.ts';

test('an old page is read through its layout table, with headings by size', async () => {
  const page = `<title>Untitled</title><table><tr><td><a href="index.html">Home</a> | <a href="6.html">Next</a>
    <td><center><font size=6>Mill Race #5</font></center><font size=+2>House Rules</font> <a href="#top">(top)</a>
    <p><b>Swimming</b><br>${sentence}
    <table><tr><td><b>Load<td><b>Roll<td><b>Result<tr><td rowspan=2>Heavy<td><font face=Symbol>\xa3</font> 4<td>Sink
    <tr><td>5<td><p>Float<p>barely<tr><td colspan=2>None<td>Swim</table></table>`;
  const { body, edition, leftOut } = await imported({ 'p5.htm': Buffer.from(page, 'latin1') });
  expect(edition.issues).toMatchObject([{ id: '5', title: 'Mill Race #5', series: { title: 'Mill Race' } }]);
  expect(leftOut).toEqual(['(top)', 'Home | Next']);
  expect(tablesIn(body('rules/swimming'))).toEqual([
    [
      ['Load', 'Roll', 'Result'],
      ['Heavy', '≤ 4', 'Sink'],
      ['Heavy', '5', 'Float<br>barely'],
      ['None', '', 'Swim'],
    ],
  ]);
});

test('a modern page gives only its main text, and its style sheet is heeded', async () => {
  const page = `<style>.c1{font-weight:700} .c2{display:none} @media print{.c3{display:none}}</style>
    <header>My Blog</header><main><nav><a href="/">Start</a></nav><p class=c3>${sentence} <span class=c1>Twice.</span>
    <p class=c2>The ferryman lies.</main><footer>Small print</footer>`;
  const { body, leftOut } = await imported({ 'post.html': page });
  expect(body('lore/post')).toBe(`${sentence} **Twice.**\n\n<Secret>\n\nThe ferryman lies.\n\n</Secret>`);
  expect(leftOut).toEqual(['My Blog', 'Start', 'Small print']);
});

test('no script survives, and a picture on another host becomes a link', async () => {
  const page = `<p onclick="run()">${sentence} <a href="javascript:run()">Roll</a> <img src="https://example.org/a.png" alt="Map">
    <script>run()</script><iframe src="https://example.org/"></iframe>`;
  expect(await bodyOf('a.html', page)).toBe(`${sentence} Roll [Map](https://example.org/a.png)`);
});

test('a list put between items keeps the numbers that a browser shows', async () => {
  const page = '<ol><li>Pack.</li><ol><li>Rope.</li></ol><li>Go.</li></ol>';
  expect(await bodyOf('a.html', page)).toBe('1. Pack.\n   1. Rope.\n2. Go.');
});

test('a table with no header keeps its first row as a row, and its caption', async () => {
  const body = await bodyOf(
    'a.html',
    `<p>${sentence}<table><caption>Tolls.</caption><tr><td>Cart<td>4<tr><td>Mule<td>1</table>`,
  );
  expect(body).toContain('Tolls.');
  expect(tablesIn(body)).toEqual([
    [
      ['', ''],
      ['Cart', '4'],
      ['Mule', '1'],
    ],
  ]);
});

test('links between pages follow a rule to its own page, and a link to nothing leaves its words', async () => {
  const { body } = await imported({
    'one.html': `<h1>Issue 1</h1><h2>Rules</h2><h3><a name="r1"></a>Rowing</h3><p>${sentence}`,
    'old/two.html': `<h1>Issue 2</h1><p>See <a href="../ONE.html#r1">oars</a>, <a href="../one.html">then</a> and <a href="x.html">this</a>.`,
  });
  expect(body('issues/2')).toBe('See [[Rowing|oars]], [[Issue 1|then]] and this.');
});

test("a picture in a heading goes under it, without the path that it had on its author's disk", async () => {
  const page = `<p>${sentence}<h2><img src="ox.png" alt="C:\\Users\\Wren\\ox.png"> Oxen</h2><p>Slow.`;
  const { body } = await imported({ 'a.html': page, 'ox.png': await photograph().png().toBuffer() });
  expect(body('lore/a')).toBe(`${sentence}\n\n## Oxen\n\n![](../pictures/ox.png)\n\nSlow.`);
});

test('pictures are copied, but none that is missing, damaged or outside the folder', async () => {
  const { body, root, report } = await imported({
    'a.html': `<p>${sentence}<p><img src="art/My%20Map.png" alt="A map"><img src="gone.png"><img src="bad.png"><img src="../outside.png">`,
    'art/My Map.png': await photograph().png().toBuffer(),
    'bad.png': 'no picture',
    '../outside.png': await photograph().png().toBuffer(),
  });
  expect(body('lore/a')).toContain('![A map](../pictures/my-map.png)');
  expect(readdirSync(join(root, 'content/pictures'))).toEqual(['my-map.png']);
  expect(report).toMatch(/"gone.png" was not found/);
  expect(report).toMatch(/"bad.png" is damaged/);
});

test('a heading tag around running text makes no heading', async () => {
  const prose = `${sentence} ${sentence} ${sentence}`;
  expect(await bodyOf('a.html', `<p>Rain.<h4>${prose}</h4><p>Sun.`)).toBe(`Rain.\n\n${prose}\n\nSun.`);
});

test.each([
  ['short and undeclared, in UTF-8', Buffer.from('<p>Zoë.'), 'Zoë.'],
  ['short and undeclared, in windows-1252', Buffer.from('<p>Zo\xeb.', 'latin1'), 'Zoë.'],
  ['declared', Buffer.from('<meta charset="iso-8859-2"><p>\xa3\xf3d\xbc.', 'latin1'), 'Łódź.'],
  [
    'saved again in UTF-8 with its old declaration',
    Buffer.from('<meta charset="iso-8859-1"><p>Zoë.'),
    'Zoë.',
  ],
])('a page whose encoding is %s is read right', async (_, bytes, words) => {
  expect(await bodyOf('a.html', bytes)).toBe(words);
});
