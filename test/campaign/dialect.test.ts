import { describe, expect, test } from 'vitest';
import { plainText } from '../../src/edition/text.ts';
import { linksOf, nodesOf, problemsOf, textOf, treeOf, withText } from '../edition/read.ts';

describe('prose stays as typed', () => {
  test.each([
    'Collapse when FT <3 or EN<5, or when 2 < x > 1.',
    'Bring {rope or chain} on days {7-9}, and { an odd one.',
    'The chance is 2*PC+4*Rank, or (AG+2)*3 and 5*(1+2), or 2**3 and 4**5.',
    'Expect 2~4 wolves, ~10 orcs and ~12 wargs.',
    'Add <Rank>, <your name here>, <S>, <Table> or <Rule of three> to <Sect>.',
    'import duties have doubled.',
    'export const tax = 1',
    'It costs $6 or $9 -- "roughly"... at 3:1.',
    'Go north --> then east <-- or <--> both.',
    'A snake_case_name and 5 * 3 * 2.',
    '[Odo]: Run!',
    'The secret door is [sic] secret: true enough.',
    '<<Halt>> he cried. </3',
    'Take ½*PC + ¼*Rank, (AG)*-1 or MD*-2, x**2 + y**2, or 2**n and 3**n.',
    'Roll d%% for the weather, and 1D%% for the road.',
    'Ask <Sacred>, <Socket>, <Decree>, <Secretary> or <Secrecy>.',
    '[GM]: Roll.',
    '[Note]: Careful',
    '[Odo]: Wait...what',
    '[Odo]: Yes/no',
    'Either a || b || c, or [[]], or 2 ^10.',
    '~~~~~~~~~~',
  ])('%s', async (line) => {
    expect(await textOf(line)).toBe(line);
  });

  test('an indented paragraph is a paragraph', async () => {
    expect((await treeOf('\tOnce.\n\n    import tax.')).children.map(({ type }) => type)).toEqual([
      'paragraph',
      'paragraph',
    ]);
  });

  test('escapes print what would be a mark', async () => {
    expect(await textOf('%\\% <\\!-- {\\/* \\[[x]] \\<b>x\\</b> \\[!note]')).toBe(
      '%% <!-- {/* [[x]] <b>x</b> [!note]',
    );
  });

  test('a closing tag in code makes no tag of a word in brackets', async () => {
    expect(await textOf('A <div> ends with `</div>` or \\</div>.')).toBe(
      'A <div> ends with </div> or </div>.',
    );
  });

  test('code keeps tags, links and braces', async () => {
    const code = '<Rule id="x" /> [[a|b]] {x} 2*a*b ~ </div>\nimport x';
    const tree = await treeOf(`\`${code.split('\n')[0]}\`\n\n\`\`\`js\n${code}\n\`\`\``);
    expect(nodesOf(tree, 'inlineCode')[0].value).toBe(code.split('\n')[0]);
    expect(nodesOf(tree, 'code')[0].value).toBe(code);
  });

  test('addresses keep their tildes and stop at a tag', async () => {
    const tree = await treeOf(
      'https://a.example/~odo/x*y<br>next <https://b.example/~x> <gm@example.org> [c](https://c.example/~y)',
    );
    expect(linksOf(tree)).toEqual([
      'https://a.example/~odo/x*y → https://a.example/~odo/x*y',
      'https://b.example/~x → https://b.example/~x',
      'gm@example.org → mailto:gm@example.org',
      'c → https://c.example/~y',
    ]);
    expect(plainText(tree)).toContain('x*y next');
  });
});

describe('Markdown and tags', () => {
  test('emphasis works beside the dialect', async () => {
    const tree = await treeOf('**Halt.**<br>*<Rank>* ~~gone~~ H<sub>2</sub>O');
    expect(tree.children[0].children.map(({ type }) => type).filter((type) => type !== 'text')).toEqual([
      'strong',
      'break',
      'emphasis',
      'delete',
      'element',
    ]);
  });

  test.each([
    ['The *Gull*s and *Tern*s', 'emphasis', ['Gull', 'Tern']],
    ['これは*強調*です', 'emphasis', ['強調']],
    ['Add *PC*rank+2* to it', 'emphasis', ['PC*rank+2']],
    ['**Cost**5 and **Rank 2**3', 'strong', ['Cost', 'Rank 2']],
    ['##\u00A0Rain\n\n-\u00A0Snow', 'heading', ['Rain']],
    ['1. Rain\n2.\n3. Snow', 'listItem', ['Rain', '', 'Snow']],
    ['> [!quote|right] Odo\n> Run.', 'callout', ['Odo Run.']],
    ['Deep. ^8ee7fb\n\n`a ^8ee7fb`', 'paragraph', ['Deep.', 'a ^8ee7fb']],
  ])('%j', async (body, type, words) => {
    expect(nodesOf(await treeOf(body), type).map((node) => plainText(node))).toEqual(words);
  });

  test('a wikilink may wrap, come before brackets, or name a paragraph', async () => {
    const lore = { 'lore/odo.md': '---\ntitle: Odo Miller\n---\nA miller. ^8ee7fb' };
    const body = '> [[Odo\n> Miller|he]] [[odo]](the miller) [[Odo#^8ee7fb]] [[1]](https://a.example/)';
    expect(linksOf(await treeOf(body, lore))).toEqual([
      'he → /lore/odo/',
      'odo → /lore/odo/',
      'Odo → /lore/odo/#block_1',
      '[1] → https://a.example/',
    ]);
  });

  test('details hold blocks, with or without empty lines', async () => {
    const [details] = (await treeOf('<details><summary>More</summary>\n- one\n- two\n</details>')).children;
    expect(details.children.map((node) => node.tag ?? node.type)).toEqual(['summary', 'list']);
  });

  test('a named table needs no empty lines, and short rows are filled', async () => {
    const tree = await treeOf('Wares:\n<Table name=“wares”>\n| A | B |\n|-|-|\n| 1 |\n</Table>\nAfter.');
    expect(tree.children.map(({ type }) => type)).toEqual(['paragraph', 'table', 'paragraph']);
    expect(tree.children[1].name).toBe('wares');
    expect(tree.children[1].children.map((row) => row.children.length)).toEqual([2, 2]);
  });

  test('a callout has a title, given or not', async () => {
    const callouts = nodesOf(
      await treeOf('> [!Ruling]- Ties *again*\n> Go together.\n\n> [!tip]\n> Duck.'),
      'callout',
    );
    expect(callouts.map((each) => [each.kind, ...each.children.map((child) => plainText(child))])).toEqual([
      ['ruling', 'Ties again', 'Go together.'],
      ['tip', 'Tip', 'Duck.'],
    ]);
  });

  test('headings start at depth 2, skip none, and have distinct anchors', async () => {
    const headings = nodesOf(await treeOf('# Thaw\n\n# One\n\n#### Deep\n\n# One\n\n## Żółw 雪'), 'heading');
    expect(headings.map(({ depth, id }) => `${depth} ${id}`)).toEqual([
      '2 one',
      '3 deep',
      '2 one-2',
      '3 zołw-雪',
    ]);
  });

  test('reference links and footnotes are resolved', async () => {
    const tree = await treeOf('See [this][a].[^why]\n\n[a]: https://a.example/\n[^why]: Because.');
    expect(linksOf(tree)).toEqual(['this → https://a.example/']);
    expect(nodesOf(tree, 'footnoteDefinition').map((note) => [note.identifier, plainText(note)])).toEqual([
      ['1', 'Because.'],
    ]);
  });
});

test.each([
  ['One.\n\n<blink>x</blink>', '7:1', '<blink> is not a tag'],
  ['<Constructor />', '5:1', 'Take it out, or use <Secret>'],
  ['<script>alert(1)</script>', '5:1', 'runs no code'],
  ['<img src="a.png" onerror="x">', '5:1', 'has no "onerror"'],
  ['<b onclick="x">a', '5:1', 'has no "onclick"'],
  ['<Rul id="x" />', '5:1', 'Did you mean "Rule"?'],
  ['<Rule>falling</Rule>', '5:14', 'as one tag: <Rule id="…" />'],
  ['<marquee loop="1">x</marquee>', '5:1', 'Take it out'],
  ['<details name="a">x</details>', '5:1', 'has no "name"'],
  ['Open.</Secret>', '5:6', 'closes nothing'],
  ['| A | B |\n|---|\n| 1 | 2 |', '6:1', "doesn't match the header"],
  ['| A | B |\n|—|—|\n| 1 | 2 |', '6:1', 'plain hyphens'],
  ['One.\n\n~~~\n\nTwo.', '7:1', 'never closed'],
  ['<Rule />', '5:1', 'needs its "id"'],
  ['<Table name="a">\n\nNo table.\n\n</Table>', '5:1', 'holds 0 tables'],
  ['<details>\n\nOpen.', '5:1', 'never closed'],
  ['## A <Byline>x</Byline>', '5:6', "can't stand here"],
  ['[a](javascript:alert(1))', '5:1', 'can\'t start with "javascript:"'],
  ['[a](<java\tscript:alert(1)>)', '5:1', "can't start with"],
  ['<!-- note -->\n| A |\n|-|\n| 1 | 2 |', '8:1', '2 cells, but the header has 1'],
  ['> [!rulng]\n> x', '5:1', 'Did you mean "ruling"?'],
  ['```calculater\nx\n```', '5:1', 'Did you mean "calculator"?'],
  ['a[^1]\n\n[^1]: x\n\n[^1]: y', '9:1', 'already a footnote'],
  ['a\n\n[^1]: x', '7:1', 'Warning: Nothing refers'],
  [`${'> '.repeat(5000)}x`, '5:1', 'nested more than'],
])('a problem is located: %#', async (body, place, words) => {
  const problems = await problemsOf(withText(body));
  expect(problems).toHaveLength(1);
  expect(problems[0]).toContain(`content/issues/1.mdx:${place}  `);
  expect(problems[0]).toContain(words);
});
