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
        '<iframe width="100%" src="//b.example/map"></iframe>',
      ].join('\n'),
      { 'issues/map.svg': svg() },
    );
    expect(linksOf(tree)).toEqual([
      'The wiki → https://a.example/?a=1&b=2',
      'Music → https://youtu.be/abc?start=5',
      'https://b.example/map → https://b.example/map',
    ]);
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
  ['<table>\n<tr><th>A</th></tr>\n<tr><td>1</td></tr>\n</table>', 'Write a table as rows'],
])('what may hide something, or has no place, stops the build once: %j', async (body, words) => {
  expect(await problemsOf(withText(body))).toEqual([expect.stringContaining(words)]);
});
