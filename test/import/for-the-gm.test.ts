import { describe, expect, test } from 'vitest';
import { docx, imported, para, run, sentence } from './support.ts';

const bold = (words: string) => para(run(words, '<w:b/>'));

test.each([
  ['a title', 'Keep.md', '# GM Only\n\nhushword'],
  ['a Dataview field', 'Keep.md', 'publish:: false\n\nhushword'],
  ['a bold line', 'Keep.md', 'Open.\n\n**GM Notes**\nhushword\n\n- hushword\n\n## Loot\n\nRope.'],
  ['a label', 'Keep.md', '- Rope\n- **Secret:** hushword\n  - hushword'],
  ['a spoiler', 'Keep.md', 'Tall. ||hushword||\n\n/* hushword */'],
  ['a range with no end', 'Keep.md', '<div>Open.</div>\n\n<!-- secret start -->\n\nhushword\n\nhushword'],
  ["C's range with no end", 'Keep.md', 'Open.\n\n/* GM only */\n\nhushword\n\nhushword'],
  ["a link's range with no end", 'Keep.md', 'Open.\n\n[//]: # (secret start)\n\nhushword\n\nhushword'],
  ["C's range with no start", 'Keep.md', 'Open.\n\n## Plot\n\nhushword\n\nhushword\n\n/* end secret */'],
  ["C's range in plain text", 'Keep.txt', `${sentence}\n\n/* secret start */\n\n${sentence} hushword`],
  ['a heading that is a comment', 'Keep.md', 'Open.\n\n## %%The cellar%%\n\nhushword'],
  ["Notion's aside", 'Keep.md', 'Open.\n\n<aside>\n🔒 GM only: hushword\n\nhushword\n</aside>'],
  ['a spoiler of two lines', 'Keep.txt', `${sentence}\n\n> ||He is hushword\n> and hushword||`],
  ['a secret item', 'Keep.htm', '<ul><li>Rope<li>||Cellar||<ul><li>hushword</ul></ul>'],
  [
    'a comment in the margin',
    'Keep.htm',
    '<p>Odo mills<a href="#cmnt1">[a]</a><div><p><a href="#cmnt_ref1">[a]</a>hushword</div>',
  ],
  ['a field for a reader', 'Keep.md', '---\nfor:\n  - Anna\n---\nhushword'],
  ['a callout for a reader', 'Keep.md', 'Open.\n\n> [!note|for Anna]\n> hushword'],
  ['a password', 'Keep.md', '---\npassword: swordfish\n---\nhushword'],
  ['a category', 'Keep.md', '---\ncategories: [lore, private]\n---\nhushword'],
  ["Hugo's flag", 'Keep.md', '---\nbuild:\n  render: never\n---\nhushword'],
  ["Eleventy's flag", 'Keep.md', '---\npermalink: false\n---\nhushword'],
  ['a bare line', 'Keep.txt', `${sentence}\nGM only\nThe Plan\n${sentence} hushword`],
  [
    'a heading like the next',
    'Keep.docx',
    docx(para(sentence) + bold('GM Only') + bold('The Plan') + para('hushword.')),
  ],
  ['white on white', 'Keep.docx', docx(para(run('Open. ') + run('hushword', '<w:color w:val="FFFFFF"/>')))],
  ['the colour of the page', 'Keep.htm', '<body bgcolor=white>Open. <font color="#FFFFFF">hushword</font>'],
  [
    'the colour of a box',
    'Keep.htm',
    '<div style="background: #c00">Open. <p><font color="#c00">hushword</font></div>',
  ],
  [
    'the colour of a class',
    'Keep.htm',
    '<style>.a{color:navy} .b{background:navy}</style><p class=a>Open. <b class=b>hushword</b>',
  ],
  ['black on black', 'Keep.htm', '<p>Open. <span style="background: black">hushword</span>'],
  ["a note's box", 'Keep.md', '<div style="background: #c00">Open. <font color="#c00">hushword</font></div>'],
  [
    "a note's long box",
    'Keep.md',
    '<div style="background: #c00">\n\nOpen. <font color="#c00">**hushword**</font>\n\n</div>',
  ],
  ['white in a note', 'Keep.md', 'Open. <font color="white">hushword</font>'],
  [
    'a table',
    'Keep.md',
    '<table><tr><th>Who<th>Job<tr><td>Odo<td class="secret">hushword</td><tr class="secret"><td>hushword<td>hushword</tr></table>',
  ],
  ["a table's column", 'Keep.md', '<table><tr><th>Who<th>DM notes<tr><td>Odo<td>hushword</table>'],
  [
    'a fallback',
    'Keep.htm',
    '<p>Open.<canvas>hushword</canvas><noscript>hushword</noscript><dialog>hushword</dialog>',
  ],
])('what %s keeps for the GM is hidden and reported', async (_, name, content) => {
  const { published, report } = await imported({ [name]: content });
  expect(published()).not.toContain('hushword');
  expect(report).toContain('Kept from players:\n  content/lore/keep.md');
});

test.each(['md', 'htm'])('what only an old browser would show is not published from .%s', async (format) => {
  const tags = ['iframe', 'video', 'audio', 'object'];
  const { published } = await imported({
    [`a.${format}`]: tags
      .map((tag) => `Open. <${tag} src="https://a.example/a">hushword</${tag}>`)
      .join('\n\n'),
  });
  expect(published()).not.toContain('hushword');
});

test('white words on a colour are shown', async () => {
  const { published } = await imported({
    'a.htm': '<body bgcolor=white><table><td bgcolor=navy><font color=white>Tolls</font></table>',
    'b.docx': docx(para(run('Fares', '<w:color w:val="FFFFFF"/>'), '<w:shd w:fill="000080"/>')),
  });
  expect(published()).toMatch(/Tolls[^]*Fares|Fares[^]*Tolls/);
});

const escaped = (line: string) => line.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** The same paragraphs in each format. One that starts with `# ` is a heading. */
const formats: Record<string, (lines: string[]) => string | Uint8Array> = {
  md: (lines) => lines.join('\n\n').replace(/^# /gm, '## '),
  txt: (lines) =>
    lines.join('\n\n').replace(/^# (.*)/gm, (_, words) => `${words}\n${'-'.repeat(words.length)}`),
  html: (lines) =>
    lines
      .map((line) => (line.startsWith('# ') ? `<h2>${line.slice(2)}</h2>` : `<p>${escaped(line)}</p>`))
      .join(''),
  docx: (lines) =>
    docx(
      lines.map((line) => (line.startsWith('# ') ? bold(line.slice(2)) : para(run(escaped(line))))).join(''),
    ),
};

/** Imports each passage in a file of its own, between a sentence and a section that players must get. */
async function importedAs(format: string, passages: string[][]) {
  const files = passages.map((lines, at) => [
    `f${at}.${format}`,
    formats[format]!([sentence, ...lines, '# Loot', `Rope ${at} was found by the door.`]),
  ]);
  return imported(Object.fromEntries(files), { as: 'lore' });
}

const kept = [
  ['# GM only: the wheel', 'It is hushword.', 'More hushword.'],
  ["# Keeper's notes", 'It is hushword.'],
  ['# Nur für den Spielleiter', 'Es ist hushword.'],
  ['# Réservé au MJ', 'Il est hushword.'],
  ['# Solo para el máster', 'Es hushword.'],
  ['# Secrets', 'It is hushword.'],
  ['DM notes: it is hushword.'],
  ['Odo mills. GM only: he is hushword.'],
  ['Spoiler: he is hushword.'],
  ['GM - the mayor is hushword.'],
  ['GM: If you need a twist, he is hushword.'],
  ['GM only:', 'It is hushword.', 'More hushword.'],
  ["Odo is hushword. Don't tell the players."],
  ['Odo is hushword (GM only)'],
  ['Odo mills [SECRET: he is hushword] all day.'],
  ['He said "||hushword||".'],
  ['||It is hushword,', 'and hushword.||'],
  ['Foul. >!hushword!<'],
  ['>! hushword'],
  ['/*', 'It is hushword.', '*/'],
  ['[secret]', 'It is hushword.', 'More hushword.', '[/secret]'],
  ['[secret]', 'It is hushword.', 'More hushword.', '[/secert]'],
  ['[spoiler=Odo]hushword[/spoiler]'],
  ['<Secret>It is hushword.', 'More hushword.</Secret>'],
  ['It is hushword.</Secret>'],
  ['<!-- GM only start -->', 'It is hushword.', '<!-- GM only end -->'],
  ['%% secret %%', 'It is hushword.', '%% /secret %%'],
  ['%%^Campaign:south%%', 'It is hushword.', '%%^End%%'],
  ['--- BEGIN GM ONLY ---', 'It is hushword.', '--- END GM ONLY ---'],
  [':::caution[GM only]', 'It is hushword.', ':::'],
  ['{% comment %}', 'It is hushword.', '{% endcomment %}'],
  ['[//]: # (hushword)'],
  ['%% It is hushword %%'],
  ['Odo mills. %% check his age', 'Marta brews. %% she is hushword'],
];

const innocent = [
  ['# The Secret Door', 'The secret passage is damp.'],
  ["# GM's Corner", 'The GM only rolls when it matters.'],
  ['# Private Hobb', 'He keeps the private rooms, and a draft horse.'],
  ['GM: Wren'],
  ['GM: The door is locked.', 'Anna: Kira picks the lock.'],
  ['A ruling by the GM: a secret society may meet.'],
  ['Roll if a || b, or c || d.'],
];

describe.each(Object.keys(formats))('in .%s', (format) => {
  test('every sign of privacy hides its passage and no more, and is listed', async () => {
    const { published, report, files } = await importedAs(format, kept);
    expect(
      published()
        .split('\n')
        .filter((page) => /hushword/i.test(page)),
    ).toEqual([]);
    expect(kept.filter((_, at) => !published().includes(`Rope ${at} `))).toEqual([]);
    expect(files.filter(({ hidden }) => hidden.secrets + hidden.comments === 0)).toEqual([]);
    expect(report).toMatch(/Kept from players:\n {2}content\/lore\/f0\.md {2}1 secret \(line \d+\)/);
    expect(report).toMatch(/f5\.md:\d+ {2}"Secrets" .* The text is kept from players\./);
  });

  test('a mark that is never closed hides all that follows', async () => {
    const open = [
      '[secret]',
      '<gm>',
      '<secrte>',
      ':::gm',
      '/*',
      '<!-- GM only start -->',
      '{% secret %}',
      '%% Players stop reading here %%',
      'Everything below this line is GM only.',
      '# DM only from here on',
    ];
    const { published } = await importedAs(
      format,
      open.map((mark) => [mark, 'It is hushword.', '# More', 'And hushword.']),
    );
    expect(
      published()
        .split('\n')
        .filter((page) => /hushword/i.test(page)),
    ).toEqual([]);
    expect(published().split(sentence)).toHaveLength(open.length + 1);
  });

  test('a flag or a tag keeps the whole page back', async () => {
    const flags = ['Status: draft', 'Visibility: private', 'Publish: no', '#gm-only', '#secret/plot'];
    const { edition, report } = await importedAs(
      format,
      flags.map((flag) => [flag]),
    );
    expect(edition.plainPages).toEqual([]);
    expect(report).toContain('f0.md  the whole page, for "Status: draft"');
  });

  test('innocent text is published, without a question', async () => {
    const { published, report } = await importedAs(format, innocent);
    for (const line of innocent.flat()) expect(published()).toContain(line.replace('# ', ''));
    expect(report).not.toMatch(/Kept from players|Look at/);
  });
});

test.each([
  ['a quotation after a secret callout', '> [!secret]\n> Rotten.\n\n> And hushword.\n\n> More hushword.'],
  ['two notes left open', 'Odo mills. %% check this\n\nMarta brews. %% she is hushword'],
  ['a comment that ends too soon', '<!-- Odo --> hushword\n\nhushword -->'],
  ['a wholly secret heading', '## <Secret>The **plot**</Secret>\n\nhushword'],
  ['a wholly secret item', '- Ale\n- ||Plot||\n  - hushword'],
  ["Notion's toggle", '- GM only\n    \n    hushword'],
  ['a column', '| Room | GM notes |\n|-|-|\n| Hall | hushword |'],
  ['a row', '| Fact | Value |\n|-|-|\n| Age | 40 |\n| GM only | hushword |'],
  ['a secret row', '| Fact | Value |\n|-|-|\n| Age | 40 |\n<Secret>| Aim | hushword |</Secret>'],
  ['an aside', '<aside>\n🔒 **GM only**\n\nhushword\n\nhushword\n\n</aside>'],
  ['details', '<details>\n<summary>DM notes</summary>\nhushword\n</details>'],
  ['an admonition with no indent', '!!! secret\nhushword'],
  ["a brew's block", '{{note,gm\nhushword\n}}\n\n{{display:none hushword}}\n\n\\page'],
  ["kramdown's class", 'It is hushword.\n{: .gm-only}'],
  ["kramdown's comment", '{::comment}\nhushword\n{:/comment}'],
  ["Dataview's fields", 'gm-notes:: hushword\n\nTall [secret:: hushword] (spoiler:: hushword).'],
  ["Docusaurus' tab", '<Tabs>\n<TabItem label="GM only">\nhushword\n</TabItem>\n</Tabs>'],
  ['an inline footnote', 'Tall.^[GM only: hushword] ||Sly.^[hushword]||'],
  ["git's conflict marks", '<<<<<<< HEAD\n<Secret>hushword</Secret>\n=======\nhushword\n>>>>>>> abc123'],
])('in Markdown, %s hides its text', async (_, passage) => {
  const { published } = await imported({ 'Keep.md': `Open.\n\n${passage}\n\n## Loot\n\nRope.` });
  expect(published()).toMatch(/Open\.[^]*Loot Rope\./);
  expect(published()).not.toContain('hushword');
});

test.each([
  'dg-publish: false',
  'Published: "No" # for now',
  'share: off',
  'is_hidden: true',
  'visibility: GM',
  'Status: Draft',
  'status:\n  - draft',
  'tags:\n- npc\n- "#status/private"',
  'entwurf: ja',
  'title: "GM only: the plot"',
])('the front matter %j keeps a page back', async (field) => {
  expect((await imported({ 'Plot.md': `---\n${field}\n---\nHush.` })).edition.plainPages).toEqual([]);
});

test.each([
  ['a.md', '+++\ndraft = true\n+++\nHush.'],
  ['a.md', '{\n  "title": "Plot",\n  "draft": true\n}\nHush.'],
  ['a.md', '%% publish:: false %%\n\nHush.'],
  ['a.html', '<meta name="visibility" content="private"><p>Hush.'],
  ['Session 6 prep.md', 'Hush.'],
  ['90 - Templates/NPC.md', 'Hush.'],
])('%s with %j is kept back', async (name, content) => {
  expect((await imported({ [name]: content })).published()).toBe('');
});

test("a field that holds a secret is hidden, and its page isn't", async () => {
  const { edition, published } = await imported({
    'Odo.md': '---\nsecret: He is hushword\nsummary: "GM only: hushword"\n---\nTall.',
  });
  expect(published()).toBe('Odo Tall.');
  expect(edition.plainPages[0]?.summary ?? '').not.toContain('hushword');
});

test.each([
  ['Google Docs as text', 'a.txt', 'We met at dusk.[a] It rained.[b]\n[a]hushword\nhushword\n[b]hushword'],
  [
    'Google Docs as a web page',
    'a.html',
    '<p>We met at dusk.<sup><a href="#cmnt1">[a]</a></sup> It rained.</p><div><p><a href="#cmnt_ref1">[a]</a>hushword</p><p>hushword</p></div>',
  ],
  [
    'Word as a web page',
    'a.htm',
    `<p>We met at dusk.<a href="#_msocom_1">[W1]</a> It rained.</p><div style='mso-element:comment-list'><p>hushword</p></div>`,
  ],
])('the margin comments of %s stay comments', async (_, name, content) => {
  const { published, body } = await imported({ [name]: content });
  expect(published()).toBe('A We met at dusk. It rained.');
  expect(body('lore/a')).toContain('hushword');
});

test('conflict copies and backups are not imported, and are listed', async () => {
  const copies = [
    "Cult (Wren's conflicted copy 2024-01-02).md",
    'Cult.sync-conflict-20240102-1200-AB.md',
    'Backup/Cult.md',
  ];
  const { files, report } = await imported({
    'Cult.md': '---\npublish: false\n---\nHush.',
    ...Object.fromEntries(copies.map((name) => [name, 'Hush.'])),
  });
  expect(files).toHaveLength(1);
  for (const name of copies) expect(report).toContain(`notes/${name}  not imported`);
});

test('a hidden last section leaves the footnotes of the text before it', async () => {
  const { published } = await imported({
    'Keep.md': 'Open.[^a]\n\n## GM Only\n\nShut.[^b]\n\n[^a]: At dawn.\n\n[^b]: hushword',
  });
  expect(published()).toContain('At dawn.');
  expect(published()).not.toContain('hushword');
});
