import { expect, test } from 'vitest';
import type { Problem } from '../../src/base/problems.ts';
import { readWithFacts } from '../../src/campaign/facts/read.ts';
import { labelsOf } from '../../src/campaign/page-labels.ts';
import { readPage } from '../../src/campaign/page-file.ts';
import { readCampaign } from '../../src/campaign/read.ts';
import { checkCampaign, editionOf } from '../../src/edition/editions.ts';
import { english } from '../../src/language/translator.ts';
import { makeCampaign } from '../support/campaign.ts';
import { seeded } from '../support/random.ts';

const rounds = Number(process.env.ROUNDS ?? 750);
const { below, pick } = seeded(Number(process.env.SEED ?? 1));
const some = (most: number, make: () => string, joint = '') =>
  Array.from({ length: below(most + 1) }, make).join(joint);
const listOf = (text: string) => text.split('¦');

const inLine = listOf(
  ' ¦ ¦ ¦word¦Odo¦. ¦, ¦: ¦**¦*¦_¦`¦==¦==lit==¦^[¦^[note]¦ ^name¦[¦]¦(¦)¦{¦}¦"¦\'¦#¦ # ¦|¦\\¦&¦!¦-¦2d6¦é¦🎲¦' +
    '[[Odo]]¦![[a.png|300]]¦[[¦]]¦[^a]¦](u)¦Home:: ¦<b>¦</b>¦<br>¦<Box>¦</Box>¦<Box tone="x">¦<Box />¦<Box>a</Box>',
);
const inText = [
  ...inLine,
  ...listOf(
    '\n¦\n¦\n\n¦\n\n¦\n> ¦\n- ¦\n  - ¦\n1. ¦\n## ¦\n---\n¦\n| a | b |\n|-|-|\n| ¦\n| d4 | b |\n|-|-|\n| 1-2 | ¦\n[^a]: ¦' +
      '\n\n> [!letter]\n> ¦\n\n> [!infobox]\n> ¦\n\n> [!note] ¦\n<details>\n¦\n</details>\n¦\n```\n¦\n```statblock\nname: ',
  ),
];
const otherSigns = listOf(
  '<table>¦</table>¦<tr>¦<td>¦</td>¦<caption>¦<iframe src=a>¦</iframe>¦<b style=color:white>¦GM - ',
  '||¦>!¦!<¦/*¦*/¦// ¦GM: ¦GM only¦Hidden: ¦[secret]¦[/secret]¦:::¦{{¦}}¦<Public>¦</Public>¦for Anna',
);

/** Marks that hide what is between them wherever they stand. Bo gets none of it. */
const veils = [
  '<Secret>¦</Secret>',
  '<Secret for="Anna">¦</Secret>',
  '<Secret until="9">¦</Secret>',
  '<!-- ¦ -->',
];
const veiled = (scraps: string[]) =>
  pick(veils).replace('¦', () => `${some(2, () => pick(scraps))}zqhid${some(2, () => pick(scraps))}`);
const mixed = (scraps: string[]) => some(8, () => (below(5) ? pick(scraps) : veiled(scraps)));

/** Blocks that are hidden whole, whatever their words. */
const hiddenBlocks = [
  '## GM only\n\n…\n\n…\n\n## Next',
  '> [!secret|for Anna] …\n> …',
  '> [!letter|for Anna]\n> …',
  '> [!dm]\n> …',
  '**GM only:** …\nand …',
  '- **DM note:** …\n  - …',
  '<!-- secret -->\n…\n<!-- /secret -->',
  '[secret]\n…\n[/secret]',
  ':::secret\n…\n:::',
  '| A | GM notes |\n|-|-|\n| a | … |',
  '```statblock\nname: Hag\ngm_notes: …\n```',
];
const hiddenWords = () => `zqhid${some(3, () => pick(inLine))} zqhid`;

const box = { name: 'Box', file: 'components/Box.astro', isIsland: false, holdsText: true };
const viewpoints = [
  { forGm: false },
  { forGm: false, reader: 'Bo' },
  { forGm: false, reader: 'Anna' },
  { forGm: true },
];

function expectLocated(problems: Problem[], text: string) {
  const lines = text.split('\n').length;
  for (const { line, column, message, fix } of problems) {
    expect(line >= 1 && line <= lines && column >= 1, `${message}\n${text}`).toBe(true);
    expect(`${message} ${fix}`, text).not.toMatch(/undefined|\[object|[\uFDD0-\uFDEF]|<Q_/);
  }
}

/** Reads a page for each viewpoint. Unless it is stopped, it has each open word, and for Bo no hidden one. */
function expectSound(text: string) {
  const { page, problems } = readPage('lore', 'content/lore/a.md', text);
  page.components = new Map([['box', box]]);
  labelsOf(page);
  for (const viewpoint of viewpoints) {
    const asked = { ...viewpoint, isPublished: () => false, readersOf: (terms) => terms.for ?? [] };
    const reading = readWithFacts(page, asked, english);
    reading.addressings();
    const all = [...problems, ...reading.problems];
    expectLocated(all, text);
    if (all.some(({ warning }) => !warning) || page.fields.secret) continue;
    // Code that holds a secret has its text twice.
    const written = JSON.stringify(reading.tree, (key, value) => (key === 'runs' ? undefined : value));
    expect(written, text).not.toMatch(/[\uFDD0-\uFDEF]|<Q_/);
    expect(written.match(/zqopen/g)?.length, text).toBe(text.match(/zqopen/g)?.length);
    if (!viewpoint.forGm && viewpoint.reader !== 'Anna') expect(written, text).not.toContain('zqhid');
  }
}

const pageOf = (fields: string, body: string) =>
  `---\ntitle: A\n${fields}---\nzqopen\n\n${body}\n\n# End\n\nzqopen\n`;

test.each<[string, () => string]>([
  ['secrets among any marks', () => pageOf('', mixed(inText))],
  [
    'secrets among signs of privacy',
    () => pageOf('', mixed([...inText, ...otherSigns])).replace(/zqopen\n$/, ''),
  ],
  [
    'hidden blocks with any words',
    () =>
      pageOf(
        '',
        some(3, () => `${pick(hiddenBlocks).replaceAll('…', hiddenWords)}\n\nzqopen`, '\n\n'),
      ),
  ],
  [
    'facts',
    () => {
      let count = 0;
      const fact = () =>
        `  ${below(4) ? `Name${count++}` : mixed(inLine)}: ${pick(['', '', '\n    - '])}${mixed(inLine)}\n`;
      return pageOf(
        `${below(4) ? '' : `image: ${veiled(inLine)}\n`}facts:\n  First: zqopen\n${some(3, fact)}`,
        '',
      );
    },
  ],
  [
    'stat blocks',
    () => {
      const keys = listOf(
        'name¦ac¦stats¦image¦actions:\n  - name¦traits:\n  - desc¦    desc¦saves:\n  - dex¦Size',
      );
      const field = () => `${below(5) ? pick(keys) : mixed(inLine)}: ${mixed(inLine)}\n`;
      return pageOf('', `\`\`\`statblock\nfirst: zqopen\n${some(4, field)}\`\`\``);
    },
  ],
])('%s give a page or a located problem', (_what, make) => {
  for (let round = 0; round < rounds / 5; round++) expectSound(make());
});

test('a line with thousands of tags is refused', () => {
  const { page } = readPage('lore', 'content/lore/a.md', pageOf('', 'a<hr>'.repeat(2001)));
  expect(readWithFacts(page, { forGm: false, isPublished: () => false }, english).problems).toMatchObject([
    { line: 6, message: 'This line has more than 2000 tags.' },
  ]);
});

test('any settings and stylesheet give an edition or a located problem', async () => {
  const root = makeCampaign({ 'lore/odo.md': '---\ntitle: Odo\n---\nMills.' });
  const keys = listOf(
    'theme¦accent¦logo¦banner¦menu¦announcement¦kinds¦lang¦words¦ignore¦tracker¦readers¦private¦character¦initiative¦' +
      'hitPoints¦calendar¦series¦departments¦glossary¦coins¦mirrors¦url¦lineBreaks',
  );
  const words = listOf(
    'yes¦plain¦de¦pt-BR¦x-12¦Anna¦odo¦lore¦Issues¦#7a1f1f¦teal¦d20 + Dex¦0¦-1¦1e999¦{count}¦a|b¦*¦**/[¦../a.svg¦[[Odo]]¦' +
      'https://a.example¦__proto__¦constructor¦🎲¦""¦~¦"<b>"¦"a, b"¦"(["',
  );
  const names = listOf(
    'id¦title¦name¦min¦max¦options¦months¦days¦weekdays¦per¦symbol¦url¦Issues¦__proto__¦toString',
  );
  const value = (depth = 0): string =>
    pick([
      () => pick(words),
      () => pick(words),
      () => (depth > 2 ? '' : `[${some(3, () => value(depth + 1), ', ')}]`),
      () => (depth > 2 ? '' : `{ ${some(3, () => `${pick(names)}: ${value(depth + 1)}`, ', ')} }`),
    ])();
  const css = listOf(
    ':root{¦h1{¦}¦}¦;¦color:red;¦--paper:¦--touch:¦--serif:a;¦#fff¦teal¦light-dark(¦)¦,¦url(¦url()¦url(a.png)¦url(%)¦"¦\\¦\n¦' +
      'url(data:image/svg+xml,a)¦@import "a";¦@font-face{¦@font-face;¦src:¦@media (prefers-color-scheme:dark){¦/* zqhid */¦!important',
  );
  for (let round = 0; round < rounds / 5; round++) {
    const files = {
      'content/campaign.yaml': `title: A # a\n${some(2, () => `${pick(keys)}: ${value()}\n`)}# zqhid\n`,
      'content/theme.css': pick(['…', ':root{…}', 'h1{a:…}']).replace('…', () => some(5, () => pick(css))),
    };
    const shown = Object.values(files).join('\n');
    const campaign = readCampaign(root, new Map(Object.entries(files)));
    const problems = await checkCampaign(campaign).catch((error) => expect.fail(`${error.stack}\n${shown}`));
    for (const [file, text] of Object.entries(files))
      expectLocated(
        problems.filter((each) => each.file === file),
        text,
      );
    if (problems.some(({ warning }) => !warning)) continue;
    const { edition } = await editionOf(campaign, 'players');
    expect(JSON.stringify(edition.config), shown).not.toContain('zqhid');
  }
});
