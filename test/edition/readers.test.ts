import { toHtml } from 'hast-util-to-html';
import { describe, expect, test } from 'vitest';
import { loadEdition, makeEdition, readCampaign } from '../../src/edition/index.ts';
import { toHtmlTree } from '../../src/edition/markup/index.ts';
import { plainText } from '../../src/edition/text.ts';
import { contentsOf } from '../../src/edition/views/contents.ts';
import { issueText } from '../../src/formats/text/index.ts';
import { searchablePages } from '../../src/search/index/pages.ts';
import { makeCampaign, page } from '../support/campaign.ts';
import { editionOf, linksOf, nodesOf, problemsOf, svg, withText } from './read.ts';

const settings = { 'campaign.yaml': 'title: Gazette\nreaders: [Anna, Bo, Zoë Ash]\n' };
const files = (body: string, others = {}) => withText(body, { ...settings, ...others });
const [anna, bo, zoe] = ['Anna', 'Bo', 'Zoë Ash'].map((reader) => ({ reader }));

/** Who has the word "dream", and whether anything stops the build. */
async function whoHas(campaignFiles) {
  const campaign = readCampaign(makeCampaign(campaignFiles));
  const found = [];
  for (const audience of ['players', anna, bo, zoe]) {
    const { edition, problems } = await makeEdition(campaign, audience);
    if (problems.some(({ warning }) => !warning)) return 'stops';
    if (edition.bodies.some(({ tree }) => plainText(tree).includes('dream')))
      found.push(audience.reader ?? 'all');
  }
  return found.includes('all') ? 'all' : found.join();
}

async function htmlOf(body: string, audience, others = {}) {
  const { tree } = (await editionOf(files(body, others), audience)).issues[0].body;
  const callout = (state, node) => ({
    type: 'element',
    tagName: 'aside',
    properties: {},
    children: state.all(node),
  });
  return toHtml(toHtmlTree(tree, { callout })).replaceAll('\n', '');
}

test.each([
  ['<Secret for="Anna">dream</Secret>', 'Anna'],
  ['<secret FOR=“anna and BO”>dream</secret>', 'Anna,Bo'],
  ["<Secret for='Anna, Bo, and zoe  ash'>dream</Secret>", 'Anna,Bo,Zoë Ash'],
  ['<Secret for=Bo>dream</Secret>', 'Bo'],
  ['<Secret\n  for={["Anna", "Bo"]}\n>dream</Secret>', 'Anna,Bo'],
  ['<Secret for="Anna" until="2">dream</Secret>', 'Anna'],
  ['<Secret until="1" for="Anna">dream</Secret>', 'all'],
  ['> [!secret|for Anna & Bo]\n> dream', 'Anna,Bo'],
  ['> [!SECRET | For: “Zoë Ash”]- A dream', 'Zoë Ash'],
  ['> [!note|for Bo] Title\n> dream', 'Bo'],
  ['> [!geheim|for Bo] Nur für Bo\n> dream', 'Bo'],
  ['> [!recite|for Bo]\n> dream', 'Bo'],
  ['<Secret for=»Bo«>dream</Secret>', 'Bo'],
  ['- item\n\n  > [!secret|for Bo]\n  > dream', 'Bo'],
  ['## <Secret for="Bo">Night</Secret>\n\ndream\n\n## Day', 'Bo'],
  ['<Secret for="Anna, Bo">\n## <Secret for="Bo">Night</Secret>\n\ndream\n</Secret>', 'Bo'],
  ['## <Secret for="Anna, Bo"><Secret for="Bo">Night</Secret></Secret>\n\ndream', 'Bo'],
  ['<Secret for="Anna, Bo">a <Secret for="Bo, Zoë Ash">dream</Secret></Secret>', 'Bo'],
  ['> [!secret|for Anna, Bo]\n> a\n>\n> > [!secret|for Bo]\n> > dream', 'Bo'],
  ['<Secret for="Anna" until="1"><Secret for="Bo">dream</Secret></Secret>', 'Bo'],
  ['<Secret for="Anna">Anna only: a dream</Secret>', 'Anna'],

  ['> [!secret] For Anna\n> dream', ''],
  ['> [!secret] Anna only\n> dream', ''],
  ['> [!gm|for Anna]\n> dream', ''],
  ['> [!secret|for Anna] GM only\n> dream', ''],
  ['<Secret><Secret for="Anna">dream</Secret></Secret>', ''],
  ['<Secret until="2"><Secret for="Anna">dream</Secret></Secret>', ''],
  ['<Secret for="Anna"><Secret until="2">dream</Secret></Secret>', ''],
  ['## GM only\n\n> [!secret|for Anna]\n> dream', ''],
  ['%% <Secret for="Anna">dream</Secret> %%', ''],
  ['<Secret for="Anna">Hello. **GM only:** dream</Secret>', ''],
  ['> [!secret|for Anna] Hello\n> One.\n>\n> **GM only:** dream', ''],
  ['<Secret for="Anna">\n## GM only\n\na\n</Secret>\n\n**GM only:** dream', ''],
  ['<Secret until="1">\n## GM only\n\na\n</Secret>\n\n**GM only:** dream', ''],
  ['<Secret for="Anna">a ||b</Secret> dream||', ''],
  ['<Secret for="Anna">\n| a | b |\n|-|-|\n| <Secret>x</Secret> | dream |\n</Secret>', ''],
  ['a | b\n-|-\n<Secret for="Anna">\nc | d\n<Secret>x</Secret> | dream\n</Secret>', ''],

  ...[
    '<Secret for="Ana">dream</Secret>',
    '<Secret for="">dream</Secret>',
    '<Secret for Anna>dream</Secret>',
    '<Secret fro="Anna">dream</Secret>',
    '<Secret for="Anna>dream</Secret>',
    '<Secret for="Anna" for="Bo">dream</Secret>',
    '<Secret for="Anna" /> dream',
    '<Secret for="Anna">dream',
    '<Secret for="Anna"dream</Secret>',
    '<Secert for="Anna">dream</Secert>',
    '<Secret for="Anna">A. **GM only:** b</Secret> c. **GM only:** dream',
    '<For Anna>dream</For>',
    '<span for="Anna">dream</span>',
    '> [!secret for Anna]\n> dream',
    '> [!secret: for Anna]\n> dream',
    '> [!for Anna]\n> dream',
    '> [!secret|Anna]\n> dream',
    '> [!note|Anna]\n> dream',
    '> [!note|fro Zoë Ash]\n> dream',
    '> [!note|for]\n> dream',
    '> [!note|for Anna|for Bo]\n> dream',
    '> [!secert|for Anna]\n> dream',
    '[!note|for Anna]\ndream',
    '> Quoted\n> [!note|for Anna]\n> dream',
    '> [!secret|for Anna]\n> a\n\n> dream',
    '> [!secret|for Anna]\n\ndream',
    'for: Anna\n\ndream',
    'for:: Anna\n\ndream',
    '**Anna only:** dream',
    '**Nur für Anna:** dream',
    'Nur für Ana: dream',
    'Nur für Zoe: dream',
    '## Nur für Annas Augen\n\ndream',
    '## For Anna\n\ndream',
    '## Bo’s secret\n\ndream',
    'Not for Bo: dream',
    '- dream (nur Anna)',
    'Réservé à Anna : dream',
    'Solo para Anna y Bo: dream',
    'Solo per Bo. dream',
    'Für:: Anna\n\ndream',
    '#for/Anna\n\ndream',
    '%% for Anna %%\ndream\n%% end %%',
    'dream <!-- nur für Anna -->',
    '[for=Anna]dream[/for]',
    ':::for Anna\ndream\n:::',
    '| a | Anna only |\n|-|-|\n| b | dream |',
    '<details><summary>Nur für Anna</summary>\n\ndream\n\n</details>',
    'Secret for="Anna">dream',
    '> [!letter] for Anna\n> dream',
    '> [!letter]|for Anna\n> dream',
    '> [letter|for Anna]\n> dream',
    '> [!letter|für Niemand]\n> dream',
    '> [!letter|Ana]\n> dream',
    '> [!letter|forAnna]\n> dream',
    '> [!recite|Anna]\n> dream',
    '## For Bo’s eyes only\n\ndream',
    'Hello (only for Anna and Bo: dream)',
    '<Secret for="Anna, Bo">Bo only: dream</Secret>',
    '<Secret for="Anna"><Secert>dream</Secert></Secret>',
    '<Secret for="Anna">\n## Secrets\n\ndream\n</Secret>',
    '> [!secret|for Anna]\n> a\n>\n> > [!whisper]\n> > dream',
    '<Secret for="Anna">`a <Secert>dream`</Secret>',
  ].map((body) => [body, 'stops']),

  ['- For Anna: a dream\n- For Bo: a rope', 'all'],
  ['“Only Anna.” For Bo! A dream (for Anna).', 'all'],
  ['They left. Only Anna\nhad a dream.', 'all'],
  ['**Anna:** a dream\n\n## Anna and Bo', 'all'],
  ['> [!letter|wide no-t] To Anna\n> dream', 'all'],
  ['`Nur für Anna:` dream', 'all'],
  ['%% for Anna %%\n<Secret for="Anna">dream</Secret>', 'Anna'],
  ['Anna only had a dream. A gift for: Anna.', 'all'],
  ['**Members only:** dream', 'all'],
  ['<Public>Anna only:</Public> dream', 'all'],
])('%j → %j', async (body, expected) => {
  expect(await whoHas(files(body))).toBe(expected);
});

test.each([
  ['for: Anna', 'Anna'],
  ['For: anna and BO', 'Anna,Bo'],
  ['for: [Bo, "Zoë Ash"]', 'Bo,Zoë Ash'],
  ['for:\n  - Anna\n  - "[[Bo]]"', 'Anna,Bo'],
  ['for: “Anna”', 'Anna'],
  ['for: Anna\npublic: yes', 'Anna'],
  ['for: Anna\ndraft: yes', ''],
  ['for: Anna\nsecret: yes', ''],
  ['for: Anna\ntags: gm-only', ''],
  ['for: Nobody\ndraft: yes', ''],
  ['for: Anna\ntags: for/Anna', 'Anna'],
  ['kind: person\nplayer: Anna\nplayers: [Anna, Bo]', 'all'],
  ['summary: For Anna\npublic: yes', 'all'],
  ...[
    'for:',
    'for: []',
    'for: ""',
    'for: Ana',
    'for: GM',
    'fro: Anna',
    'readers: Anna',
    'only for: Anna',
    'nur für: Anna',
    'fuer: Anna',
    'Leser: [Anna, Bo]',
    'known_by: Anna',
    'for Anna: yes',
    'tags: [npc, anna-only]',
    'summary: Nur für Anna',
    'summary: "Anna only: a vision"',
    'for: Anna, Bo\ntags: for/Anna',
    'summary: Hello\n  for: Anna',
  ].map((fields) => [fields, 'stops']),
])('a page with %j → %j', async (fields, expected) => {
  expect(await whoHas(files('', { 'lore/a.md': `---\ntitle: A\n${fields}\n---\ndream` }))).toBe(expected);
});

test.each([
  ['Nur für Anna/a', {}, 'stops'],
  ['Letter (Anna only)', {}, 'stops'],
  ['Nur für Anna/a', { for: 'Anna' }, 'Anna'],
  ['Nur für Anna/a', { draft: true }, ''],
  ['Anna/a', {}, 'stops'],
  ['Anna', {}, 'all'],
])('a page at lore/%s with %j → %j', async (path, fields, expected) => {
  const lore = { [`lore/${path}.md`]: page({ title: 'A', ...fields }, 'dream') };
  expect(await whoHas(files('', lore))).toBe(expected);
});

test('what goes with an issue or rule for some readers is theirs alone', async () => {
  const issue = { 'issues/2.md': page({ title: 'Two', for: 'Anna, Bo' }) };
  const lore = (fields) => ({ ...issue, 'lore/a.md': page({ title: 'A', issue: '2', ...fields }, 'dream') });
  expect(await whoHas(files('', lore({})))).toBe('Anna,Bo');
  expect(await whoHas(files('', lore({ for: 'Bo, Zoë Ash' })))).toBe('Bo');
  expect(await whoHas(files('<Secret until="2">dream</Secret>', issue))).toBe('Anna,Bo');
  const rules = {
    'rules/a.md': page({ title: 'A', for: 'Bo' }),
    'rules/b.md': page({ title: 'A', revises: 'a', issue: '1' }, 'dream'),
  };
  expect(await whoHas(files('', rules))).toBe('Bo');
});

describe('check', () => {
  test('suggests the reader who was meant', async () => {
    expect(await problemsOf(files('> [!secret|for Bo, Ana]\n> x'))).toEqual([
      'content/issues/1.mdx:5:1  There is no reader called "Ana".\n  Did you mean "Anna"?',
    ]);
  });

  test('gives a fault that only some editions have once, and says whose', async () => {
    const [broken, embed, ...more] = await problemsOf(
      files('<Secret for="Anna, Bo">[[Nowhere]]\n\n![[Tower]]</Secret>', {
        'lore/tower.md': page({ title: 'Tower', for: 'Anna' }, 'Tall.'),
      }),
    );
    expect(broken).toContain('"Nowhere". That is in the edition for Anna and Bo.');
    expect(embed).toContain('withheld. That is in the edition for Bo.');
    expect(more).toEqual([]);
    await expect(editionOf(files('<Secret for="Bo">[[Nowhere]]</Secret>'))).rejects.toThrow('One problem');
  });

  test.each(['[Anna, anna]', '[Zoë, Zoe]', '["A <b>"]'])('refuses the readers %s', async (names) => {
    const [problem] = await problemsOf({ 'campaign.yaml': `title: G\nreaders: ${names}\n` });
    expect(problem).toMatch(/^content\/campaign.yaml:2/);
  });
});

describe('marks', () => {
  const yours = 'class="yours" data-mark="For you"';

  test('tell a reader what is theirs, and not who else has it', async () => {
    expect(await htmlOf('A <Secret for="Anna, Bo">b <Secret for="Anna">c</Secret></Secret>.', anna)).toBe(
      `<p>A <span ${yours}>b c</span>.</p>`,
    );
    expect(await htmlOf('> [!secret|for Anna, Bo] Dream\n> Fire.', bo)).toBe(
      `<div ${yours}><p>Dream</p><p>Fire.</p></div>`,
    );
    expect(await htmlOf('| a | b |\n|-|-|\n| <Secret for="Bo">c</Secret> | d |', bo)).toContain(
      `<tr id="row-c" ${yours}>`,
    );
    expect(await htmlOf('A<Secret for="Bo"> <Secret>b</Secret> </Secret>c', bo)).not.toContain('yours');
  });

  test('tell the GM who each passage is for, within others too', async () => {
    const html = await htmlOf(
      '<Secret for="bo, anna" until="2">\nA <Secret>b</Secret>\n\n<Secret for="Bo">c</Secret>\n</Secret>\n\n' +
        '<Secret for="Anna"><Secret for="Bo">d</Secret> e</Secret>\n\n<Secret><Secret for="Bo">f</Secret></Secret>',
      'gm',
    );
    expect(
      html
        .replace(/<\w+ class="secret" data-mark="(.*?)">/g, '[$1:')
        .replace(/<\/(div|span)>/g, ']')
        .replace(/<\/?p>/g, ''),
    ).toBe('[For Anna, Bo until issue 2:A [Secret:b][For Bo:c]][For Anna:[Secret:d] e][Secret:f]');
  });

  test('are on what search quotes', async () => {
    const body =
      'One.\n\nTwo <Secret for="Bo">b</Secret>\n\n> [!secret|for Bo]\n> Three.\n\n| a |\n|-|\n| c |\n| <Secret for="Bo">d</Secret> |';
    const edition = await editionOf(files(body, { 'lore/a.md': page({ title: 'A', for: 'Bo' }) }), bo);
    const [lore, issue] = [...searchablePages(edition)].map(({ text }) => text);
    expect([lore.yours, issue.yours]).toEqual([true, undefined]);
    expect(issue.passages.map(({ yours }) => Number(yours ?? 0))).toEqual([0, 1, 1, 0, 0, 1]);
  });

  test('are in plain text too', async () => {
    const { issues, config } = await editionOf(
      files('A <Secret for="Bo">b</Secret>\n\n> [!secret|for Bo]\n> c'),
      bo,
    );
    expect(issueText(issues[0], config)).toContain('A [For you: b]\n\n| [For you]\n| c\n');
  });
});

test('a reader’s headings count as departments and in the contents', async () => {
  const body = '<Secret for="Anna">\n## Rumors\n\nOdo Miller lies.\n</Secret>\n\n## Tidbits\n\nRain.';
  const campaign = files(body, { 'lore/odo.md': page({ title: 'Odo Miller' }) });
  const hers = await editionOf(campaign, anna);
  expect(hers.issues[0].sections.map(({ department }) => department.id)).toEqual(['rumors', 'tidbits']);
  expect(contentsOf(hers.issues[0].body.tree).map(({ title }) => title)).toEqual(['Rumors', 'Tidbits']);
  expect(hers.plainPages[0].mentions).toMatchObject([{ address: '/issues/1/#rumors', yours: true }]);
  expect((await editionOf(campaign, bo)).plainPages[0].mentions).toEqual([]);
});

test('links, pins and revisions are there for those who have the page', async () => {
  const campaign = files('See [[Tower]].\n\n<Map src="m.svg">\n<Pin x="1" y="2" to="Tower" />\n</Map>', {
    'issues/m.svg': svg(),
    'lore/tower.md': page({ title: 'Tower', for: 'Anna' }),
    'rules/a.md': page({ title: 'Old' }),
    'rules/b.md': page({ title: 'New', revises: 'a', issue: '1', for: 'Anna' }),
  });
  const [hers, his, gms] = await Promise.all([anna, bo, 'gm'].map((each) => editionOf(campaign, each)));
  const pins = ({ issues }) => nodesOf(issues[0].body.tree, 'map')[0].pins.map(({ secret }) => secret);
  expect([hers, his, gms].map(pins)).toEqual([[{ yours: true }], [], [{ for: ['Anna'] }]]);
  expect([hers, his].map(({ issues }) => linksOf(issues[0].body.tree))).toEqual([
    ['Tower → /lore/tower/'],
    [],
  ]);
  expect([hers, his, gms].map(({ rules }) => [rules[0].title, rules[0].current.withheld])).toEqual([
    ['New', 'yours'],
    ['Old', undefined],
    ['New', 'for Anna'],
  ]);
});

test('a file with nothing for a reader is read once for all', async () => {
  const campaign = readCampaign(
    makeCampaign(files('A <Secret for="Anna">b</Secret> <Secret><Secret for="Bo">c</Secret></Secret>')),
  );
  const [all, hers, his] = await Promise.all(
    ['players', anna, bo].map(
      async (each) => [...(await makeEdition(campaign, each)).lookups.context.entries.values()][0].reading,
    ),
  );
  expect(his).toBe(all);
  expect(hers).not.toBe(all);
  await expect(loadEdition(campaign, { reader: 'Ana' })).rejects.toThrow('Did you mean "Anna"?');
});
