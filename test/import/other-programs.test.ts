import { expect, test } from 'vitest';
import { bodyOf, imported } from './support.ts';

const id = (digit: string) => digit.repeat(32);

test.each([
  ['!!! note "Tolls"\n\n    Two **pennies**.\n\nAfter.', '> [!note] Tolls\n> Two **pennies**.\n\nAfter.'],
  ['???+ tip\n    Wade.\n\n    !!! danger\n        Deep.', '> [!tip]\n> Wade.\n>\n> > [!danger]\n> > Deep.'],
  ['!!! rumour\n\tEels.', '> [!note] Rumour\n> Eels.'],
  ['!!! example\n\n    ```\n    a == b == c\n    ```', '> [!example]\n>\n> ```\n> a == b == c\n> ```'],
  ['=== "By day"\n\n    Busy.', '> [!note] By day\n> Busy.'],
  [':::tip[Fording]\n\nWade.\n\n:::\n\nAfter.', '> [!tip] Fording\n> Wade.\n\nAfter.'],
  ['::: warning Eels\nMany.\n:::', '> [!warning] Eels\n> Many.'],
  ['- Ford\n\n  :::info\n  Wet.\n  :::\n- Mill', '- Ford\n\n  > [!info]\n  > Wet.\n\n- Mill'],
  ['!!! What a night !!!', '!!! What a night !!!'],
  ['```\n!!! note\n    a:: b ^[c]\n```', '```\n!!! note\n    a:: b ^[c]\n```'],
  ["import Tabs from '@theme/Tabs';\n\n## Ford {#ford}", "%% import Tabs from '@theme/Tabs'; %%\n\n## Ford"],
  ['==Ask **Odo**== at `a==b==c`.', '<mark>Ask **Odo**</mark> at `a==b==c`.'],
  [
    'Wet.^[See [it](https://example.org/).]',
    'Wet.[^inline-1]\n\n[^inline-1]: See [it](https://example.org/).',
  ],
  ['Trade:: miller\n- Age:: 40', '**Trade:** miller\n\n- **Age:** 40'],
  ['He is (age:: 40), and [home:: Ford].', 'He is 40, and **home:** Ford.'],
  [
    'Ask[[Gone| the miller ]]now, or [him ](https://example.org/)later.',
    'Ask the miller now, or [him](https://example.org/) later.',
  ],
  ['> [!infobox|left]+ Odo\n> Tall.', '> [!infobox] Odo\n> Tall.'],
  ['<div class="verse">\n    Row **on**.\n\n    Row home.\n</div>', 'Row **on**.\n\nRow home.'],
  ['<aside>\n💡\n\nMind the **rope**.\n\n</aside>', '> [!note]\n> Mind the **rope**.'],
])('%j is read as its own program shows it', async (typed, written) => {
  expect(await bodyOf('a.md', typed)).toBe(written);
});

test("a brew saved as text keeps its words and stat block, and loses its page's layout", async () => {
  const brew = [
    '```metadata\ntitle: Marsh Beasts\nrenderer: V3\n```\n\n```css\n.page { color: red }\n```\n',
    '{{monster,frame\n## Eel\n*Small beast*\n___\n**Armor Class** :: 12\n**Speed:**   :: 5 ft.\n___',
    '|STR|DEX|\n|:-:|:-:|\n|8|14|\n___\n***Slick.*** It {{pen,color:red slips}} away.\n:\n}}\n{{pageNumber,auto}}\n\\page',
    '{{classTable,wide\n| Level | Slots ||\n| ^| 1st | 2nd |\n|:-:|:-:|:-:|\n| 1 | 2 | 0 |\n}}\n{color:blue}',
  ].join('\n');
  const { body, edition } = await imported({ 'HB - Marsh.txt': brew });
  expect(edition.plainPages[0]?.title).toBe('Marsh Beasts');
  expect(body('lore/hb-marsh').replace(/ +/g, ' ').replace(/^> ?/gm, '').split('\n\n').slice(1)).toEqual([
    '## Eel',
    '*Small beast*',
    '---',
    '**Armor Class:** 12\\\n**Speed:** 5 ft.',
    '---',
    '| STR | DEX |\n| :-: | :-: |\n| 8 | 14 |',
    '---',
    '***Slick.*** It slips away.',
    '| Level | Slots 1st | 2nd |\n| :---: | :-------: | :-: |\n| 1 | 2 | 0 |',
  ]);
});

test("an older brew's stat block keeps its table", async () => {
  const body = await bodyOf(
    'a.md',
    '___\n> ## Eel\n> - **Speed** 5 ft.\n>___\n>|STR|DEX|\n>|:-:|:-:|\n>|8|14|\n>___\n> Slick.',
  );
  expect(body).toMatch(/^> ## Eel\n[^]*> \| STR \| DEX \|\n.*\n> \| +8 +\| +14 +\|\n>\n> ---\n>\n> Slick\.$/);
});

test("Notion's ids stay out of names, and its links and properties carry over", async () => {
  const { edition, body, file } = await imported({
    [`Private & Shared/NPCs ${id('a')}/Odo the Miller of ${id('b')}.md`]:
      '# Odo the Miller of Ford\n\nTags: miller, ally\nAge: 40\n\n# Looks\n\nTall.',
    [`Private & Shared/Session 4 ${id('1')}.md`]: `# Session 4\n\nDate: June 3, 2023\nMet: Odo (NPCs%20${id('a')}/Odo%20the%20Miller%20of%20${id('b')}.md)\n\nAsk [him](https://www.notion.so/Odo-${id('b')}?pvs=21).`,
    [`Private & Shared/Plot ${id('c')}.md`]: '# Plot\n\nStatus: Draft\n\nHush.',
  });
  expect(edition.plainPages).toMatchObject([{ id: 'odo-the-miller-of-ford', tags: ['miller', 'ally'] }]);
  expect(file('lore/odo-the-miller-of-ford')).toContain('kind: person');
  expect(edition.issues).toMatchObject([{ id: '4', date: { iso: '2023-06-03' } }]);
  expect(body('issues/4')).toBe('Met: [[Odo the Miller of Ford|Odo]]\n\nAsk [[Odo the Miller of Ford|him]].');
});

test("Notion's web page gives its properties as lines, and its callouts", async () => {
  const page = `<title>Ford</title><article><header><h1 class="page-title">Ford</h1><table class="properties">
    <tr><th><span class="icon"><img src="https://example.org/i.svg"></span>Safe</th><td><div class="checkbox checkbox-off"></div>
    </table></header><figure class="callout"><div><span class="icon">💡</span></div><div>Wade.</div></figure></article>`;
  expect(await bodyOf(`Ford ${id('d')}.html`, page)).toBe('Safe: No\n\n> [!note]\n> Wade.');
});

test("a Jekyll blog gives its posts in order, without its templates or what it didn't publish", async () => {
  const { edition, body, files, published } = await imported({
    '_config.yml': 'exclude:\n  - plans/\n',
    '_includes/note.html': '<p>Template</p>',
    '_site/index.html': '<p>Built</p>',
    'plans/next.md': 'Hush.',
    '_ideas/twist.md': 'Hush.',
    '_posts/2022-02-06-across.md':
      '---\ntitle: Across\n---\n[Before]({% post_url 2022-01-02-the-ford %}), [again](/2022/01/02/the-ford/).\n{: .lead}',
    '_posts/2022-01-02-the-ford.md':
      '---\nlayout: post\n---\nWe met {% include name.html title="Odo" %}. {% if site.gm %}Hush.{% endif %} {% raw %}{% x %}{% endraw %}',
    '_posts/2022-03-01-later.html': '---\npublished: false\n---\n<p>Hush.</p>',
  });
  expect(files).toHaveLength(5);
  expect(edition.issues.map(({ title, date }) => `${title} ${date?.iso}`).sort()).toEqual([
    'Across 2022-02-06',
    'The ford 2022-01-02',
  ]);
  expect(body('issues/2022-02-06')).toBe('[[The ford|Before]], [[The ford|again]].');
  expect(published()).toMatch(/We met Odo\. +\{% x %\}/);
  expect(published()).not.toContain('Hush');
});

test('what MkDocs would not have built is kept back', async () => {
  const { edition } = await imported({
    'mkdocs.yml': 'site_name: Fen\nexclude_docs: |\n  twist.md\n  /later/\nemoji: !!python/name:a.b\n',
    'plans.md': 'Hush.',
    'docs/index.md': '# Fen\n\nWet.',
    'docs/places/twist.md': 'Hush.',
    'docs/later/end.md': 'Hush.',
    'site/index.html': '<p>Built</p>',
  });
  expect(edition.plainPages.map(({ title }) => title)).toEqual(['Fen']);
});

test("Notion's list for each item is one list, and its index of the export is left out", async () => {
  const { files, body } = await imported({
    'index.html': '<p>The Plot</p>',
    [`Ford ${id('d')}.html`]:
      '<h1>Ford</h1><ul><li>Wet</ul><ul><li>Cold</ul><ol start=1><li>Wade</ol><ol start=2><li>Dry</ol>',
  });
  expect(files).toHaveLength(1);
  expect(body('lore/ford')).toBe('- Wet\n- Cold\n\n1. Wade\n2. Dry');
});

test('the notes that a Digital Garden left out are kept back', async () => {
  const note = '---\ndg-publish: true\n---\nOpen.';
  const { edition } = await imported({ 'a.md': note, 'b.md': note, 'c.md': note, 'Plot.md': 'Hush.' });
  expect(edition.plainPages.map(({ id }) => id)).toEqual(['a', 'b', 'c']);
});

test('soft hyphens part no word, in a name, a link or a web page', async () => {
  const { edition, body } = await imported({
    'Kol\u00ADyanov.md': 'A hun\u00ADter.',
    'Inn.md': 'See [[Kol\u00ADyanov]].',
    'a.html': '<title>Sluice&shy;gate</title><p>Shut.',
  });
  expect(edition.plainPages.map(({ id }) => id)).toEqual(['inn', 'kolyanov', 'sluicegate']);
  expect(body('lore/inn')).toBe('See [[Kolyanov]].');
});
