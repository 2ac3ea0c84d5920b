import { expect, test } from 'vitest';
import { readComponents } from '../../src/campaign/components.ts';
import { checkFolder, loadEdition, type Audience } from '../../src/edition/index.ts';
import { toMdxTree } from '../../src/edition/markup/index.ts';
import { portableHtml } from '../../src/formats/portable-html.ts';
import { toHtml } from 'hast-util-to-html';
import { makeCampaign, page, writeFiles } from '../support/campaign.ts';

const components = {
  'components/Wire.astro':
    "---\nconst { from, bigTitle = 'a, b' } = Astro.props;\n---\n<aside>{from}<slot /></aside>",
  'components/rubber-stamp.astro': '<span {...Astro.props}><slot /></span>',
  'components/Clock.tsx': 'export default function Clock({ key, hour }) { return <b>{hour}</b>; }',
};

function campaign(text: string, more = {}) {
  const root = makeCampaign({ 'issues/1.md': page({ title: 'One' }, text) });
  writeFiles(root, { ...components, ...more });
  return root;
}

function outline(node): string {
  const inner = (node.children ?? []).map(outline).join('').replaceAll('\n', '');
  if (node.type === 'text') return node.value;
  if (node.name !== 'Component') return node.type === 'root' ? inner : `${node.tagName}(${inner})`;
  const [name, json] = node.attributes.map(({ value }) => value);
  return `${name}${json.replace('{}', '')}(${inner})`;
}

async function read(text: string, audience: Audience = 'players') {
  return outline(toMdxTree((await loadEdition(campaign(text), audience)).issues[0].body.tree));
}

test.each([
  ['<Wire from="Odo">\n\nCome.\n\n</Wire>', 'Wire{"from":"Odo"}(p(Come.))'],
  ['<Wire from="Odo">\n- a\n- b\n</Wire>\nAfter.', 'Wire{"from":"Odo"}(ul(li(a)li(b)))p(After.)'],
  ['<wire From=“Odo Reed” bigtitle=Yes>Come.</WIRE>', 'Wire{"from":"Odo Reed","bigTitle":"Yes"}(Come.)'],
  ['<Wire from="a > b {c} <d>">Come.</Wire>', 'Wire{"from":"a > b {c} <d>"}(Come.)'],
  ['<Wire\n  from="Odo"\n  bigTitle="">Come.\n\nNow.</Wire>', 'Wire{"from":"Odo"}(p(Come.)p(Now.))'],
  ['It is <RubberStamp red>*paid*</RubberStamp> now.', 'p(It is RubberStamp{"red":"true"}(em(paid)) now.)'],
  ['<Clock hour={3} /> strikes.', 'p(Clock{"hour":"3"}() strikes.)'],
  ['<Clock hour={process.exit()}/>', 'Clock{"hour":"process.exit()"}()'],
  ['<Wire>\n<Wire>Inner</Wire>\n</Wire>', 'Wire(Wire(Inner))'],
  ['> <Wire>\n> Come.\n> </Wire>', 'blockquote(Wire(p(Come.)))'],
  ['Write `<Wire from="x">` so.', 'p(Write code(<Wire from="x">) so.)'],
  ['<Wire from="Odo <Secret>the spy</Secret>">Come. %%Late.%%</Wire>', 'Wire{"from":"Odo"}(Come.)'],
  ['Snow.\n\n<Wire from="The spy">\n\n<Secret>Come.</Secret>\n\n</Wire>', 'p(Snow.)'],
  ['Snow.\n\n<RubberStamp hidden>Come.</RubberStamp>', 'p(Snow.)'],
])('%j', async (text, expected) => expect(await read(text)).toBe(expected));

test.each([
  ['<Wire form="Odo">Come.</Wire>', '<Wire> has no "form". Did you mean "from"?'],
  ['<Wyre from="Odo" />', 'Did you mean "Wire"?'],
  ['<Wire from="Odo">\n\nCome.', 'never closed. Put </Wire> where it ends, or write <Wire />'],
  ['<RubberStamp set:html="<b>x</b>" />', `"set:html" can't be an attribute`],
  ['<Clock key="brass" />', `"key" can't be an attribute`],
  ['<RubberStamp secret />', `"secret" doesn't hide`],
  ['<RubberStamp note="a > b" hidden>Come.</RubberStamp>', `"hidden" doesn't hide`],
  ['<RubberStamp for="Anna">Come.</RubberStamp>', `"for" doesn't hide`],
  ['<RubberStamp until=3 />', `"until" doesn't hide`],
  ['> [!telegram|until 3]\n> Come.', 'Use [!secret] to hide it'],
  ['<Clock>Noon.</Clock>', 'no place for text'],
])('%j stops check', async (text, words) => {
  const [{ line, message, fix }] = await checkFolder(campaign(text));
  expect(line).toBe(5);
  expect(`${message} ${fix}`).toContain(words);
});

test.each([
  ['components/Map.astro', 'already a tag'],
  ['components/Spoiler.astro', 'hides its text'],
  ['components/Wire.tsx', 'is the tag <Wire> already'],
])('%s is refused', (file, words) => {
  expect(readComponents(campaign('', { [file]: '' })).problems).toMatchObject([
    { file, message: expect.stringContaining(words) },
  ]);
});

test.each(['content/components/Bell.astro', 'theme.css'])('%s is said to be out of place', async (file) => {
  expect(await checkFolder(campaign('', { [file]: '' }))).toMatchObject([
    { file, warning: true, fix: expect.stringContaining('Move') },
  ]);
});

test("an edition lists only its own reader's components", async () => {
  const root = campaign('<Wire>Come.</Wire>\n\n<Secret>\n\n<Clock />\n\n</Secret>');
  const names = async (audience) => (await loadEdition(root, audience)).components.map(({ name }) => name);
  expect([await names('players'), await names('gm')]).toEqual([['Wire'], ['Wire', 'Clock']]);
});

test('a page is read again when a component comes', async () => {
  const root = campaign('<Bell />');
  expect(await checkFolder(root)).toHaveLength(1);
  writeFiles(root, { 'components/Bell.astro': 'Ding' });
  expect(await checkFolder(root)).toEqual([]);
});

test("mail has a component's text, and points to the site for one that has none", async () => {
  const { issues, config } = await loadEdition(
    campaign('<Wire>Come.</Wire>\n\n<Clock />\n\nIt is <RubberStamp>paid</RubberStamp>.'),
  );
  expect(toHtml(portableHtml(issues[0], config)).replace(/<\/?(div|span)[^>]*>|\n/g, '')).toBe(
    '<p>Come.</p>More on the site<p>It is paid.</p>',
  );
});
