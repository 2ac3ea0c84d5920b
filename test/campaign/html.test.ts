import { describe, expect, test } from 'vitest';
import { plainText } from '../../src/edition/text.ts';
import { linksOf, nodesOf, problemsOf, svg, textOf, treeOf, withText } from '../edition/read.ts';

const blocksOf = async (body: string) =>
  (await treeOf(body)).children.map((block) => `${block.type}: ${plainText(block)}`);

describe('HTML that only lays text out leaves its text', () => {
  test.each([
    [
      '<div class="box" style="border: 1px solid gray">\nA **b**\n</div>\nC',
      ['paragraph: A b', 'paragraph: C'],
    ],
    ['<center><i>A</i></center>', ['paragraph: A']],
    ['<b><center>A</center></b>', ['paragraph: A']],
    ['<p align=center>A</p><P>B</P>', ['paragraph: A', 'paragraph: B']],
    ['A <span style="color:red">b</span><font color="#c00000">c</font>.', ['paragraph: A bc.']],
    ['<mark style="background: #FFF3A3A6;">A</mark><br clear="all">B', ['paragraph: A B']],
    ['<span style="color: white; background: #222">A</span>', ['paragraph: A']],
    ['<span style="color: yellow; font: 700 .8em/1 serif">A</span>', ['paragraph: A']],
    ['<span style="background: rgba(0, 0, 0, 0.05); line-height: 1">A</span>', ['paragraph: A']],
    ['<mark style="background: var(--text-highlight-bg)">A</mark>', ['paragraph: A']],
    ['<span style="color: #333; background: #333 url(sky.png)">A</span>', ['paragraph: A']],
    ['<div style="background: #222"><font color="white">A</font></div>', ['paragraph: A']],
    ['<div style="background: #c00"><b style="background: #fff; color: #c00">A</b></div>', ['paragraph: A']],
    ['<div style="background: #c00">A</div><font color="#c00">B</font>', ['paragraph: A', 'paragraph: B']],
    ['<font color="white"><Public>A</Public></font>', ['paragraph: A']],
    ['A\n\n<div style="height: 1px;"></div>', ['paragraph: A']],
    ['## <center>A</center>\nB', ['heading: A', 'paragraph: B']],
    ['<center><h2 style="margin: 0">A</h2></center>\nB', ['heading: A', 'paragraph: B']],
    ['<div>\n| <center>A</center> | B |\n|-|-|\n| 1 | 2 |\n</div>\nC', ['table: A B 1 2', 'paragraph: C']],
    ['<div>\n\n- A\n- B\n</div>', ['list: A B']],
    ['> [!note] A\n> <div>B</div>', ['callout: A B']],
    ['A\n\n<div style="page-break-after: always;"></div>\n\nB', ['paragraph: A', 'paragraph: B']],
    [
      '<a name="top"></a>A <P> or <section> is `<div>b</div>`',
      ['paragraph: A <P> or <section> is <div>b</div>'],
    ],
  ])('%j', async (body, blocks) => {
    expect(await blocksOf(body)).toEqual(blocks);
  });

  test('a link, a picture and a frame become what Markdown has', async () => {
    const tree = await treeOf(
      [
        '<a href="https://a.example/?a=1&amp;b=2" target="_blank">The **wiki**</a>',
        '<p align="center"><img src="map.svg" alt="A map" width="20"></p>',
        '<div style="position: relative; padding-bottom: 56%; height: 0; overflow: hidden">',
        '<iframe src="https://www.youtube.com/embed/abc?start=5" title="Music" allowfullscreen></iframe></div>',
        '<iframe width="100%" src="//b.example/map">\n<p>No frames? <a href="https://c.example/">HID</a></p>\n</iframe>',
      ].join('\n'),
      { 'issues/map.svg': svg() },
    );
    expect(linksOf(tree)).toEqual([
      'The wiki → https://a.example/?a=1&b=2',
      'Music → https://youtu.be/abc?start=5',
      'https://b.example/map → https://b.example/map',
    ]);
    expect(plainText(tree)).not.toContain('frames');
    expect(nodesOf(tree, 'image')).toMatchObject([{ alt: 'A map', width: 20 }]);
  });
});

test.each([
  '<div style="display: none"><div>HID</div>HID</div>',
  '<div class="box"><div hidden>\n\nHID\n\n</div></div>',
  '<div>GM only: HID</div>',
  '<div class="box">\n**Nur für den Spielleiter:** HID\n\nHID\n</div>',
  '<div>\n  <p><b>GM only:</b> HID</p>\n\n  <p>HID</p>\n</div>',
  '> Open\n>\n> <div>\n> <b>GM only:</b> HID\n>\n> <p>HID</p>\n> </div>',
  '<p>Open</p><p>GM only: HID <img src="HID.png"></p>',
  '<figure><img src="HID.png"><figcaption>GM only: HID</figcaption></figure>',
  '<figure>\n  <img src="HID.png">\n  <figcaption>(GM only) HID</figcaption>\n</figure>',
  `<span style="color: red; font-family: ${'Times, '.repeat(40)}serif">GM only:</span> HID`,
  '<b style="color: red">GM only:</b> HID',
  '**<font color="red">DM</font> notes:** HID',
  '## <span style="color: red">GM only</span>\n\nHID\n\n## Open',
  '<center><h2 class="big">DM notes</h2></center>\n\nHID\n\n<h2>Open</h2>',
  '<h2><Secret>HID</Secret></h2>\n\nHID\n\n## Open',
  '**GM only:** HID\n<center>HID</center>',
  '> [!secret]\n> <div>HID</div>\n> HID',
  '> <div>Open</div><div>GM only: HID</div>',
  '> [!note] <font color="red">GM only</font>\n> HID',
  '- <span style="color: red">GM only:</span> HID\n  - HID',
  '| Open | <center>GM only</center> |\n|-|-|\n| Open | HID |',
  '<div>\n\nOpen\n\n## GM only\n\n</div>\n\nHID\n\n## Open',
  '<a href="https://HID.example/"><Secret>HID</Secret></a>',
])('what is for the GM stays hidden: %j', async (body) => {
  const tree = await treeOf(`Open\n\n${body}\n\nOpen`);
  expect(JSON.stringify(tree)).not.toContain('HID');
  expect(plainText(tree)).toMatch(/^Open(?: Open)+$/);
  const marked = await textOf(body.replace('<img src="HID.png">', ''), {}, 'gm');
  expect(marked).toContain('HID');
});

test.each([
  ...[
    'color: transparent',
    'color: rgba(0, 0, 0, 0)',
    'color: #FFF',
    'color: var(--background-primary)',
    'color: #123; background-color: #123',
    'background: black',
    'color: #f2f2f2',
    'color: snow',
    'color: rgb(255 255 255)',
    'color: hsl(0, 0%, 100%)',
    'color: rgb(0 0 0 / 0%)',
    'color: white; background: transparent',
    'color: #333; background: #333333 none',
    'color: red; background: #f00',
    'background: #111',
    'font: bold 1.5px/0 serif',
    'font-size: 10%',
    'max-height: 0em; overflow: hidden',
    'text-indent: 100%; overflow: hidden',
    'display:/**/none',
    'mso-hide: all',
    'opacity: 0',
    'filter: blur(4px)',
    'font-size: 0',
    'font-size: 1px',
    'height: 0; overflow: hidden',
    'position: absolute; left: -9999px',
  ].map((style) => [`<div style="${style}">HID</div>`, 'may be meant to hide']),
  ['<div style="background: #c00"><p><font color="#c00">HID</font></p></div>', 'blend into'],
  ['<div style="color: navy">A <span style="background: navy">HID</span></div>', 'blend into'],
  [
    '<div style="background: #111; color: white">A\n\n<b style="color: black">HID</b>\n\n</div>',
    'blend into',
  ],
  [
    '<div style="background: #111; color: white">A\n\n<b style="color: white">HID</b>\n\n</div>',
    'blend into',
  ],
  ['`<div style="background: #111">` <font color="white">HID</font>', 'blend into'],
  ['<table><tr bgcolor="navy"><td><font color="000080">HID</font></table>', 'blend into'],
  ['<Mark style="background: black">HID</Mark>', 'blend into'],
  ['<p style="background-color: red; background: white; color: white">HID</p>', 'blend into'],
  ['<table><tr><td>A<tr><td>B\nGM - he is HID</table>', 'for the GM alone'],
  ['<table><tr><td>A<tr><td>// he is HID</table>', 'may start a comment'],
  ['<table><tr><td>A<tr><td>\n## B\n</table>', 'a list, heading'],
  ['<table><tr><td>A<tr><td><ul><li>B</li></ul></table>', 'a list, heading'],
  ['<iframe src="https://a.example/">HID', 'never closed'],
  ['<font color="white">HID</font>', 'may be meant to hide'],
  ['<font color="#F2F2F2">HID</font>', '"color: #F2F2F2" may be meant to hide'],
  ['<iframe src="https://HID.example/" width="0"></iframe>', 'may be meant to hide'],
  ['<mark style="background: #000">HID</mark>', 'may be meant to hide'],
  ['<div class="box dm-sidebar-wide">HID</div>', 'may be meant to hide'],
  ['<div id="gmNotes">HID</div>', 'may be meant to hide'],
  ['<span class="anna-only">HID</span>', 'may be meant to hide'],
  ['<span data-player="Anna">HID</span>', 'has no "data-player"'],
  ['<center>Secrets</center>\n\n<h2>Secrets</h2>\n\nHID', 'for the GM alone'],
  ['<img src="https://a.example/a.png" alt="GM only: HID">', 'GM only'],
  ['![A map](https://a.example/HID.png)\n*GM only*', 'for the GM alone'],
  ['<img src="https://a.example/HID.png">\n*GM only*', 'for the GM alone'],
  ['<iframe srcdoc="HID"></iframe>', 'has no "srcdoc"'],
  ['<iframe src="javascript:alert(1)"></iframe>', "can't start with"],
  ['<a href="javascript:alert(1)">A</a>', "can't start with"],
  ['<table>\n<tr><th colspan="2">A</th></tr>\n<tr><td>1</td><td>2</td></tr>\n</table>', 'merged cells'],
  [
    '<table>\n<tr><td>A<td>B\n<tr class="secret"><td colspan=2>HID</td></tr>\n<tr><td rowspan=2>1<td>2</table>',
    'merged cells',
  ],
  ['<table><tr><td><table><tr><td>A</td></tr></table></td></tr></table>', 'another table in it'],
  ['<table><tr><td>A</td><td>B</td></tr><tr><td>1</td></tr></table>', 'same number of cells'],
  ['<table><tr><td>A<td>B<tr><Secret><td>HID</td></Secret><td>2</table>', 'same number of cells'],
  ['<table>A<tr><td>B</td></tr></table>', 'text outside its cells'],
  ['<table><tr><td>A</td></tr>', 'no </table>'],
  ['<table><tr><td>A<tr style="opacity: 0"><td>HID</table>', 'may be meant to hide'],
  ['<table><tr><td>A<tr><td data-player="Anna">HID</table>', 'may be meant to hide'],
  ['<table><tr><td>A<tr><td>GM - the mayor is HID</table>', 'for the GM alone'],
  ['<table><tr><th>A<th><Secret>B</Secret><tr><td>1<td>HID</table>', 'header is secret'],
  ['<table><caption>Secrets</caption><tr><td>HID</table>', 'for the GM alone'],
  ['<table summary="GM only"><tr><td>HID</table>', 'may be meant to hide'],
  ['<table><colgroup class="secret"><col></colgroup><tr><td>HID</table>', 'where that ends is unclear'],
  ['<table><tr><td>A<td>B<tr><td>GM only<td><tr><td>HID<td>HID</table>', 'where that ends is unclear'],
  ['| A | B |\n|-|-|\n| **GM only** | |\n| HID | HID |', 'where that ends is unclear'],
  ['<table><tr class="secret"><th>A<th>B</tr><tr><td>HID<td>HID</table>', 'header is secret'],
  ['<table><caption class="secret">Plot</caption><tr><td>HID</table>', 'caption is secret'],
  ['<table><caption><Secret>Plot</Secret></caption><tr><td>HID</table>', 'caption is secret'],
  ['<Secret>| A | B |</Secret>\n|-|-|\n| HID | HID |', 'header is secret'],
  ['Prices:\n<Secret>\n\n| A | B |\n|-|-|\n</Secret>\n| HID | HID |', 'header is secret'],
  ['<table><tr><th>A<th>B <!-- GM only --></tr><tr><td>1<td>HID</table>', 'nothing ends it'],
  ['<div>A</div>\n\n<!-- secret start -->\n\nHID', 'nothing ends it'],
  ['<div>A</div>\n\nHID\n\n<!-- end secret -->', 'nothing starts'],
  ['<tr><td>A</td></tr>', 'between <table> and </table>'],
])('what may hide something, or has no place, stops the build once: %j', async (body, words) => {
  expect(await problemsOf(withText(body))).toEqual([expect.stringContaining(words)]);
});

test.each(
  ['GM&rsquo;s notes', 'GM&#x27;s notes', 'GM&#160;only', 'Nur f&uuml;r den SL'].flatMap((label) => [
    `## ${label}\nHID`,
    `<p><b>${label}:</b> HID</p>`,
  ]),
)('a label may be written with entities: %j', async (body) => {
  expect(await textOf(`Open\n\n${body}`)).toBe('Open');
});

describe('an HTML table', () => {
  const cellsOf = async (body: string, audience?: string) =>
    nodesOf(await treeOf(body, {}, audience), 'tableRow').map((row) => row.children.map(plainText).join('¦'));
  const head = '<tr><th>Who</th><th>Job</th></tr>';
  const odo = '<tr><td>Odo</td><td>Miller</td></tr>';
  /** On one line, a row to a line, and a tag to a line. */
  const layouts = (rows: string) =>
    [
      rows,
      rows.replaceAll('<tr', '\n  <tr'),
      rows.replace(/<\/?t[dhr]\b[^>]*>/g, '\n$&\n').replaceAll('\n\n', '\n'),
    ].map((each) => `<table>${each}</table>`);

  test.each([
    ...layouts(head + odo),
    `<table border="1" style="width: 100%; border-collapse: collapse">\n<thead>${head}</thead>\n\n<tbody>${odo}</tbody>\n</table>`,
    '<TABLE><TR><TD>Who<TD>Job<TR><TD data-label="Who"><p>Odo</p><TD><b>Miller</b></TABLE>',
    `<center><table>${head}${odo}</table></center>`,
    `> [!note] Folk\n> <table>\n> ${head}\n> ${odo}\n> </table>`,
    `- <table>\n  ${head}\n  ${odo}\n  </table>`,
    `<Table name="folk">\n<table>${head}<!-- ${odo} -->${odo}</table>\n</Table>`,
    `<table><tr style="background: #222"><th style="color: white">Who<th style="color: white">Job${odo}</table>`,
  ])('becomes a table: %j', async (table) => {
    const body = `Before\n${table}\n\nAfter`;
    expect(await cellsOf(body)).toEqual(['Who¦Job', 'Odo¦Miller']);
    expect(await textOf(body)).toMatch(/^Before (?:Folk )?Who Job Odo Miller After$/);
  });

  test('keeps its caption, bars and links, and headers down its side', async () => {
    const body = '<table><caption>Odo</caption><tr><th>Sign<td>a | b<tr><th>Home<td>[[1|Thaw]]</table>After';
    expect(await blocksOf(body)).toMatchObject(['paragraph: Odo', expect.any(String), 'paragraph: After']);
    expect(await cellsOf(body)).toEqual(['¦', 'Sign¦a | b', 'Home¦Thaw']);
  });

  test('keeps a caption that only looks secret', async () => {
    const body = `<table><caption><Public>Secrets</Public></caption>${odo}</table>`;
    expect(await textOf(body)).toBe('Secrets Odo Miller');
  });

  test('stays as typed in code', async () => {
    const table = `<table>${odo}</table>`;
    expect(await textOf(`\`${table}\`\n\n\`\`\`\n${table}\n\`\`\``)).toBe(`${table} ${table}`);
  });

  test.each(
    [
      `${head}<Secret><tr><td>HID</td><td>HID</td></tr></Secret>${odo}`,
      `${head}<tr class="secret"><td>HID</td><td>HID</td></tr><tr hidden><td>HID</td><td>HID</td></tr>${odo}`,
      `${head}<tr><td><Secret>HID</Secret></td><td>HID</td></tr>${odo}`,
      `${head}${odo}<tr><td class="gm-only">HID</td><td>HID</td></tr>`,
      `${head}<tr><td><p>GM only: HID</p></td><td>HID</td></tr>${odo}`,
      `${head}<tr><td>Odo</td><td>Miller <Secret>HID</Secret></td></tr>`,
      `${head}<tr><td>Odo</td><td>Miller ||HID||</td></tr>`,
      `${head}<tr><td>Odo</td><td>Miller <p><b>GM only:</b> HID</p></td></tr>`,
      '<tr><th>Who</th><th><b>DM notes</b></th><th>Job</th></tr><tr><td>Odo</td><td>HID</td><td>Miller</td></tr>',
      ...['GM&nbsp;only', 'GM&#39;s notes', 'GM<br/>notes', 'What he is hiding<br>GM only'].map(
        (label) => `<tr><th>Who<th>Job<th>${label}</th></tr><tr><td>Odo<td>Miller<td>HID</td></tr>`,
      ),
      '<tr><td>Who</td><td>Job</td><td>Nur für den SL</td></tr><tr><td>Odo</td><td>Miller</td><td><p>HID</p></td></tr>',
    ].flatMap(layouts),
  )('loses its secrets: %j', async (body) => {
    expect(await cellsOf(body)).toEqual(['Who¦Job', 'Odo¦Miller']);
    const marked = await treeOf(body, {}, 'gm');
    const count = (text: string) => text.split('HID').length;
    expect(count(plainText(marked))).toBe(count(body));
    expect(nodesOf(marked, 'secret').map(plainText).join()).toContain('HID');
  });

  test.each([
    ...layouts(`<caption>The cult (GM only)</caption>${head}<tr><td>HID</td><td>HID</td></tr>`),
    ...layouts('<tr><th>GM only</th><th>HID</th></tr><tr><td>HID</td><td>HID</td></tr>'),
    `GM only: <table>\n${head}\n<tr><td>HID</td><td>HID</td></tr>\n</table>`,
    `<table class="secret">${head}<tr><td>HID</td><td>HID</td></tr></table>`,
    `**GM only:**\n<table>${head}\n\n<tr><td>HID</td><td>HID</td></tr></table>`,
  ])('is hidden whole: %j', async (table) => {
    const body = `Open\n\n${table}\n\n## Open`;
    expect(await textOf(body)).toBe('Open Open');
    expect(await textOf(body, {}, 'gm')).toContain('HID');
  });
});
