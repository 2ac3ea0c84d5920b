import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { changeSettings } from '../../src/authoring/forms/change.ts';
import { withChange } from '../../src/authoring/forms/form-value.ts';
import { merge } from '../../src/authoring/merge.ts';
import { planRelease } from '../../src/authoring/publish.ts';
import { planReaderChange } from '../../src/authoring/readers/change-reader.ts';
import { applyRename, planRename } from '../../src/authoring/rename/index.ts';
import { saveEdits } from '../../src/authoring/save-edits.ts';
import { Refusal } from '../../src/base/problems.ts';
import { readText } from '../../src/campaign/dialect/read.ts';
import { readCampaign } from '../../src/campaign/read.ts';
import { loadEdition } from '../../src/edition/index.ts';
import { plainText } from '../../src/edition/text.ts';
import { readPasted } from '../../src/import/paste.ts';
import { linksOf } from '../edition/read.ts';
import { makeCampaign } from '../support/campaign.ts';
import { seeded } from '../support/random.ts';

type Random = ReturnType<typeof seeded>;

const rounds = 30;

const many = (random: Random, most: number, items: string[], between = '') =>
  Array.from({ length: 1 + random.below(most) }, () => random.pick(items)).join(between);

/** As an editor on any system may save it. */
const saved = (random: Random, text: string) =>
  random.pick(['', '', '\uFEFF']) + text.replaceAll('\n', random.pick(['\n', '\n', '\r\n', '\r']));

async function unlessRefused<Result>(work: () => Result | Promise<Result>) {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

const scraps = [
  ...'Öl|Ford|Ford| | |: | #|"|\'|[|]|{|}|,|- |*|&|!|%|@|`|\\|null|yes|1.10|$&|雪|🎲|>|?|/|.'.split('|'),
  '|',
];

test('any words typed into any layout of settings read back, and the rest stays', () => {
  const random = seeded(1);
  const layouts = [
    'description: Old # kept',
    'description: >\n  Old and\n  long\n# kept',
    "# kept\nDescription:   'Old'",
    'description:\n# kept',
    'description: |-\n    Old\n\n# kept',
    'notice: A: b\n# kept',
  ];
  for (let round = 0; round < rounds * 4; round++) {
    const lines = ['title: Crier', random.pick(layouts), 'glossary: { FT: Fatigue }'];
    const before = saved(random, lines.join('\n') + random.pick(['', '\n', '\n---\n']));
    const text = `A${many(random, 6, scraps)}`.slice(random.below(2)).trim();
    const after = changeSettings(before, (value) => withChange(value, ['description'], { text }));
    const { config } = readCampaign(makeCampaign({ 'campaign.yaml': after }));
    expect([config.title, config.description ?? '', after.includes('# kept')], after).toEqual([
      'Crier',
      text,
      true,
    ]);
  }
});

const passages = [
  'See [[Odo Reed]], [[odo-reed|him]] and [[Odo Reed#Looks]].',
  '| A |\n|-|\n| [[Odo Reed\\|he]] |',
  '[a](../lore/Odo%20Reed.md) <a href="/lore/odo-reed/">b</a> `[[Odo Reed]]`',
  '![[Odo Reed#Looks]]',
  '<Secret>hush [[Odo Reed]]</Secret> %% hush [[Odo Reed]] %%',
  '## GM only\n\nhush [[Odo Reed]]\n\n## Open',
  '<Secret for="Anna, Bo">both</Secret> <Secret for=\'bo\'>bos</Secret>',
  '<Secret until="9" for="Anna">annas</Secret>',
  '<SECRET for = “Anna and Bo” until="9">both</SECRET>',
  '> [!secret|for Anna] annas\n> annas',
  '> [!letter|for Bo, Anna]\n> both',
  '<div>\n\n- <Secret for="Anna">annas</Secret>\n  - annas\n\n</div>',
];
const heads = [
  'draft: no',
  'title: "Odo Reed" # kept',
  'Title: "Odo Reed"\ntags:\n  - a\nmine: [b]',
  '{ title: Odo Reed }',
];

function anyCampaign(random: Random, issueFields = 'title: One') {
  const text = () => many(random, 5, passages, '\n\nOn.\n\n');
  return makeCampaign({
    'campaign.yaml': saved(random, `title: Crier\nreaders:${random.pick([' Anna, Bo', '\n- Anna\n- Bo'])}\n`),
    'issues/1.md': saved(random, `---\n${issueFields}\n---\n\n${text()}\n`),
    'lore/Odo Reed.md': saved(random, `---\n${random.pick(heads)}\n---\n## Looks\n\nTall.\n`),
  });
}

/** What is marked in issue 1 for everyone or for one reader, and how many links it has. */
async function shareOf(root: string, reader?: string) {
  const { tree } = (await loadEdition(root, reader ? { reader } : 'players')).issues[0].body;
  const links = linksOf(tree).length;
  return { words: plainText(tree).match(/hush|annas|bos\b|both|Tall/g), links };
}

test('any new name is refused, or leaves every link and secret as it was', async () => {
  const random = seeded(2);
  let done = 0;
  for (let round = 0; round < rounds; round++) {
    const root = anyCampaign(random);
    const title = `Otto${many(random, 3, scraps)}`;
    const before = await shareOf(root, 'Anna');
    const campaign = readCampaign(root);
    const odo = campaign.pages.find(({ kind }) => kind === 'lore')!;
    const plan = await unlessRefused(() =>
      planRename(campaign, odo, { title, address: random.pick([title, undefined]) }),
    );
    if (!plan) continue;
    applyRename(root, plan);
    done++;
    expect(await shareOf(root, 'Anna'), title).toEqual(before);
    expect((await loadEdition(root)).plainPages[0].title).toBe(title.replace(/\s+/g, ' ').trim());
  }
  expect(done).toBeGreaterThan(rounds * 0.8);
});

test('a reader who is renamed or removed changes nothing for the others', async () => {
  const random = seeded(3);
  for (let round = 0; round < rounds; round++) {
    const root = anyCampaign(random);
    const to = random.pick([undefined, 'Zoë Ash', 'D’Arcy', "O'Neil", '雪', 'No', '007']);
    const before = [await shareOf(root), await shareOf(root, 'Bo'), to && (await shareOf(root, 'Anna'))];
    saveEdits(root, (await planReaderChange(readCampaign(root), { from: 'anna', to })).edits);
    expect([await shareOf(root), await shareOf(root, 'Bo'), to && (await shareOf(root, to))]).toEqual(before);
  }
});

test('a draft is released however its fields are laid out, and its text stays', async () => {
  const random = seeded(4);
  const drafts = [
    'draft: yes',
    'DRAFT: "true" # soon',
    "'draft':\n  on",
    '# draft: no\ndraft: y',
    'mood: grim',
  ];
  for (let round = 0; round < rounds; round++) {
    const fields = [
      random.pick(['', 'mood2: "cold, dry"\n']),
      random.pick(drafts),
      random.pick(['', '\ndate:']),
    ];
    const root = anyCampaign(random, fields.join(''));
    const body = () =>
      readFileSync(join(root, 'content/issues/1.md'), 'utf8')
        .split(/^---\s*$/m)
        .at(-1);
    const before = body();
    saveEdits(root, (await planRelease(readCampaign(root), ['1'])).edits);
    expect([(await loadEdition(root)).issues.length, body()], fields.join('')).toEqual([1, before]);
  }
});

test('a merge loses no word that either side added', () => {
  const random = seeded(5);
  for (let round = 0; round < rounds * 10; round++) {
    const base = many(random, 30, ['a ', 'b ', 'c\n', '\n', '雪']);
    const edited = (word: string) => {
      const at = random.below(base.length);
      return `${base.slice(0, at)} ${word} ${base.slice(at + random.below(5))}`;
    };
    const parts = merge(base, edited('mine'), edited('theirs'));
    expect(
      JSON.stringify(parts.map((part) => (typeof part === 'string' ? part : Object.values(part)))),
      base,
    ).toMatch(/^(?=.*mine)(?=.*theirs)/);
  }
});

test('any pasted HTML gives text that passes check, with nothing hidden shown', async () => {
  const random = seeded(6);
  const root = makeCampaign();
  const tags = 'p b i ul li table tr td h2 pre div blockquote details summary a font br hr'.split(' ');
  const pieces = [
    ...tags.flatMap((tag) => [`<${tag}>`, `</${tag}>`]),
    ...scraps,
    ...[
      '&lt;div&gt;',
      '&lt;/div&gt;',
      '%%',
      '<!-- hush -->',
      '<span hidden>hush</span>',
      '<img src="data:image/png;base64,AA">',
    ],
  ];
  for (let round = 0; round < rounds * 5; round++) {
    const html = many(random, 30, pieces);
    const { text } = await readPasted(root, html);
    const page = { file: '', text, bodyStart: 0, fields: { title: '' } };
    const { tree, problems } = readText(page as never, { forGm: false, isPublished: () => false });
    expect([problems.filter(({ warning }) => !warning), /hush/.test(plainText(tree))], html).toEqual([
      [],
      false,
    ]);
  }
});
