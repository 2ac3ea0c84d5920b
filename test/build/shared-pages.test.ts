import { appendFileSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { filesIn } from '../../src/base/folders.ts';
import { differences } from '../../src/edition/differences.ts';
import { loadEdition } from '../../src/edition/index.ts';
import { addressesOf } from '../../src/edition/site-map.ts';
import { searcherOf } from '../search/support.ts';
import { page, tempFolder, writeFiles } from '../support/campaign.ts';
import { checkout, questcrier } from '../support/cli.ts';
import { buildSite, everyFile } from '../support/site.ts';
import { keyFor, openSealed } from '../support/sealed.ts';

const root = tempFolder();
const keys = new Map<string, string>();
const only = (reader: string, text: string) => `\n\n<Secret for="${reader}">\n\n${text}\n\n</Secret>\n`;
let site: string;

// Anna's pages differ here and there. Bo has a category of rule, which every page offers as a filter of search.
// Cy has a component of her own, and Di has nothing.
beforeAll(async () => {
  for (const name of ['content', 'public'])
    cpSync(join(checkout, name), join(root, name), { recursive: true });
  const { rules, plainPages, issues, latest } = await loadEdition(root);
  const append = (folder: string, index: number, text: string) => {
    const names = readdirSync(join(root, 'content', folder)).filter((name) => /\.mdx?$/.test(name));
    appendFileSync(join(root, 'content', folder, names[index]), text);
  };
  appendFileSync(join(root, 'content/campaign.yaml'), '\nreaders: [Anna, Bo, Cy, Di]\nprivate: yes\n');
  append(
    'issues',
    1,
    only('Anna', `A heron flew over [[lore/${plainPages[0].id}]] and [[rules/${rules[3].id}]].`),
  );
  append(
    'lore',
    2,
    only(
      'Anna',
      'It hides a heron.\n\n<Table name="herons">\n| Heron | Cost |\n|-|-|\n| Grey | 2 |\n</Table>',
    ),
  );
  append('rules', 5, only('Anna', '## Herons\n\nHerons wade.'));
  append('issues', 0, only('Cy', '<Whisper>An egret.</Whisper>'));
  writeFiles(root, {
    'content/lore/guild.md': page(
      { title: 'Fatigue', for: 'Anna', issue: issues[0].id, autolink: true },
      'Weariness.',
    ),
    'content/issues/99.md': page(
      { title: 'Later', for: 'Anna', series: latest.series.id },
      '## The Story So Far\n\nA heron came.',
    ),
    'content/rules/revised.md': page(
      { revises: 'talents', title: 'Revised', for: 'Anna', issue: latest.id },
      'Herons win.',
    ),
    'content/rules/wading.md': page({ title: 'Wading', for: 'Bo', category: 'Storks' }, 'Slowly.'),
    'components/Whisper.astro': '<i class="whisper"><slot /></i><style>i { color: teal }</style>',
  });
  for (const reader of ['Anna', 'Bo', 'Cy', 'Di']) keys.set(reader, keyFor(root, reader));
  site = await buildSite(root);
}, 600_000);

const nameOf = (path: string) => path.replace(/(^|\/)index\.html$/, '$1');
const searchOf = (files: Map<string, Buffer>) =>
  searcherOf(new Map([...files].map(([name, content]) => [name.replace('pagefind/', ''), content])));

test.each(['Anna', 'Bo', 'Cy', 'Di'])(
  "%s's site is what an ordinary build of that edition gives",
  async (reader) => {
    const out = join(tempFolder(), 'site');
    expect(
      await questcrier([root, reader, out], {
        program: [process.execPath, join(import.meta.dirname, 'ordinary-site.ts')],
      }),
    ).toMatchObject({ code: 0 });
    const ordinary = new Map(filesIn(out).map((path) => [nameOf(path), readFileSync(join(out, path))]));
    const { files } = (await openSealed(site, keys.get(reader)))!;

    // Sealing adds to the front page, and the rest of these list the site's files or are the host's.
    const isComparable = (name: string) =>
      !/^$|^pagefind\/(?!text)|^[^/]*\.(json|js|html|txt)$|^\.|^door\//.test(name);
    const names = [...new Set([...ordinary.keys(), ...files.keys()])].filter(isComparable);
    expect(names.length).toBeGreaterThan(150);
    expect(names.filter((name) => !ordinary.get(name)?.equals(files.get(name) ?? Buffer.of()))).toEqual([]);
    const main = (html?: Buffer) => /<main.*<\/main>/s.exec(String(html))![0];
    expect(main(files.get(''))).toBe(main(ordinary.get('')));

    const searchers = await Promise.all([searchOf(files), searchOf(ordinary)]);
    for (const query of ['heron', 'fatigue', 'falling damage', 'egret', 'wading', 'weariness']) {
      const [shared, own] = await Promise.all(
        searchers.map(async (each) => (await each.search(query, { past: true })).found),
      );
      expect(shared).toEqual(own);
    }
  },
  300_000,
);

test("a component that one reader's text uses is in no other's site", async () => {
  const has = async (reader: string) =>
    [...(await openSealed(site, keys.get(reader)))!.files.values()].some((content) =>
      /whisper"|color:teal/.test(String(content)),
    );
  expect([await has('Cy'), await has('Anna'), await has('Di')]).toEqual([true, false, false]);
  expect([...everyFile(site).values()].join()).not.toContain('color:teal');
});

test('a reader with nothing of their own has no text compiled again, and only the lists printed again', async () => {
  const [own, everyones] = [await loadEdition(root, { reader: 'Di' }), await loadEdition(root)];
  const { bodies, pages } = differences(own, everyones);
  expect(bodies).toEqual([]);
  expect(own.pages.filter(({ address }) => pages.has(address))).toEqual([]);
  expect(pages.size).toBeLessThan(addressesOf(own).length / 4);
});
