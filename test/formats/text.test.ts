import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { loadEdition } from '../../src/edition/index.ts';
import { formatFiles } from '../../src/formats/files.ts';
import { issueText } from '../../src/formats/text/index.ts';
import { makeCampaign, page } from '../support/campaign.ts';
import { checkout } from '../support/cli.ts';
import { drawing } from '../support/pictures.ts';

const site = 'https://example.org/g';

async function textOf(body: string, files: Record<string, string> = {}) {
  const { issues, config } = await loadEdition(
    makeCampaign({
      'campaign.yaml': `title: The Gazette\nurl: ${site}\nglossary: { FT: Fatigue }\n`,
      'issues/1.mdx': page({ title: 'Fire', date: '1996-12' }, body),
      ...files,
    }),
  );
  const text = issueText(issues[0], config);
  expect(tooWide(text)).toEqual([]);
  return text;
}

function tooWide(text: string) {
  return text.split('\n').filter((line) => stringWidth(line) > 72 || / $/.test(line));
}

function table(rows: unknown[][]) {
  return [rows[0], rows[0].map(() => '---'), ...rows.slice(1)]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}

describe('an issue as plain text', () => {
  test('has a masthead, contents, ruled headings and numbered links', async () => {
    const body = `## Letters

<Byline>Ann</Byline>

Ask [[Odo]] or [the guild](https://guild.example/), then [[Odo|him]] again. It costs **2 FT**.[^a]

### Replies

- None
  1. *Yet*

[^a]: Or 1d6.`;
    expect(await textOf(body, { 'lore/odo.mdx': page({ title: 'Odo' }) })).toBe(`\
========================================================================
||                                                                    ||
||                            THE GAZETTE                             ||
||                                                                    ||
||                                Fire                                ||
||                      Issue 1 / December 1996                       ||
||                                                                    ||
========================================================================

On the web:
https://example.org/g/issues/1/


------------------------------------------------------------------------
C O N T E N T S
========================================================================

  Letters -- Ann
    Replies


------------------------------------------------------------------------
LETTERS
  -- Ann
========================================================================

Ask Odo[1] or the guild[2], then him[1] again. It costs *2 FT*.[*1]

REPLIES
-------

* None
  1. _Yet_


------------------------------------------------------------------------
NOTES
========================================================================

[*1] Or 1d6.


------------------------------------------------------------------------
ABBREVIATIONS
========================================================================

FT: Fatigue


------------------------------------------------------------------------
LINKS
========================================================================

[1] https://example.org/g/lore/odo/
[2] https://guild.example/

########################################################################
### End of The Gazette -- Issue 1
########################################################################
`);
  });

  test('lists articles that come before any department side by side', async () => {
    const text = await textOf('### Ash\n\n### Birch\n\n## News\n\n### Cedar');
    expect(text).toContain('\n  Ash\n  Birch\n  News\n    Cedar\n');
  });

  test('aligns a table by the columns that its letters take', async () => {
    const text = await textOf(
      table([
        ['Meal', 'Gain'],
        ['寿司', 1],
        ['Ragoût 🔥', '+12'],
      ]),
    );
    expect(text).toContain(`
  Meal       Gain
  ---------  ----
  寿司          1
  Ragoût 🔥   +12
`);
  });

  test('wraps the cells of a wordy table, and parts its rows', async () => {
    const text = await textOf(
      table([
        ['Roll', 'Result'],
        [1, 'word '.repeat(20)],
        [2, 'Nothing'],
      ]),
    );
    expect(text).toMatch(/\n {5}1 {2}(word ){12}word\n {8}(word ){6}word\n\n {5}2 {2}Nothing\n/);
  });

  test('prints a table of many columns in parts that repeat the first', async () => {
    const ranks = Array.from({ length: 20 }, (_, rank) => rank);
    const text = await textOf(
      table([
        ['Skill', ...ranks],
        ['Stealth', ...ranks.map((rank) => 1000 + rank)],
      ]),
    );
    const rows = text.match(/^ {2}Stealth.*/gm)!;
    expect(rows).toHaveLength(2);
    expect(rows.join().match(/\d+/g)).toEqual(ranks.map((rank) => String(1000 + rank)));
  });

  test('prints a rule as it was, says that it has changed, and links to its calculator', async () => {
    const calculator = '```calculator\nvalues:\n  harm: { label: Harm, formula: 2 + 2 }\n```';
    const text = await textOf('> [!ruling] On ropes\n> They hold.', {
      'issues/2.mdx': page({ title: 'Two' }),
      'rules/fall.mdx': page({ title: 'Falling', issue: '1', author: 'Bo' }, `It hurts.\n\n${calculator}`),
      'rules/fall-2.mdx': page({ title: 'Falling', issue: '2', revises: 'fall' }, 'It kills.'),
    });
    expect(text).toContain('| RULING: ON ROPES\n| They hold.');
    expect(text).toContain(
      '(Rule by Bo. See the rulebook[1].)\n** This rule has since been revised. **\n\nIt hurts.',
    );
    expect(text).toContain('[Calculator: Falling][2]');
    expect(text).toContain(`[1] ${site}/rules/fall/\n[2] ${site}/issues/1/\n`);
  });

  test('lists the pins of a map, and gives the type and size of a download', async () => {
    const body = `<Map src="v.svg" alt="The vale">\n<Pin x="42" y="17" to="Odo" />\n</Map>\n\n[The deed](deed.pdf)`;
    const files = {
      'issues/v.svg': drawing(),
      'issues/deed.pdf': '%PDF',
      'lore/odo.mdx': page({ title: 'Odo' }),
    };
    const text = await textOf(body, files);
    expect(text).toContain('[Map: The vale][1]\n* Odo[2] (42% across, 17% down)');
    expect(text).toContain('The deed[3] (PDF, 4 bytes)');
  });

  test('keeps what is folded away or set above the line', async () => {
    const text = await textOf(
      '<details>\n<summary>More</summary>\n\n10<sup>2</sup> or 10<sup>n+1</sup>\n\n</details>',
    );
    expect(text).toContain('More\n\n10^2 or 10^(n+1)');
  });

  const long = {
    word: 'ж'.repeat(200),
    wide: '竜'.repeat(200),
    marked: 'ж\u0301'.repeat(200),
    emoji: '👩‍🚒'.repeat(200),
  };
  test.each(Object.entries(long))(
    'fits a long run of %s letters anywhere, and loses none',
    async (_, run) => {
      const places = [
        `Say ${run}`,
        `#### ${run}`,
        `${'> '.repeat(30)}${run}`,
        `${'1. '.repeat(20)}${run}`,
        `\`\`\`\n\t${run}\n\`\`\``,
        table([
          ['A', 'B'],
          [run, run],
        ]),
        `Note[^a]\n\n[^a]: ${run}`,
      ];
      const text = await textOf(places.join('\n\n'));
      // The heading is in the contents too, and the table has two cells.
      expect(text.toLowerCase().split([...run][0]).length - 1).toBe((places.length + 2) * 200);
    },
  );

  test('brackets an address that no line can hold', async () => {
    const url = `https://example.org/${'a'.repeat(100)}`;
    expect((await textOf(`[far](${url})`)).replaceAll('\n', '')).toContain(`[1]<${url}>`);
  });

  test('is marked as UTF-8 only when it is more than ASCII', async () => {
    const root = makeCampaign({
      'issues/1.mdx': page({ title: 'Tea' }),
      'issues/2.mdx': page({ title: 'Café' }),
    });
    const files = await formatFiles(await loadEdition(root));
    const starts = await Promise.all(files.map(async (file) => [file.address, (await file.content())[0]]));
    expect(starts).toEqual([
      ['/issues/1.txt', '='],
      ['/issues/2.txt', '\ufeff'],
    ]);
  });

  test("warns that it holds secrets in the GM's preview", async () => {
    const root = makeCampaign({ 'issues/1.mdx': page({ title: 'Tea' }, 'Tea. <Secret>Poison.</Secret>') });
    const [file] = await formatFiles(await loadEdition(root, 'gm'));
    expect(await file.content()).toMatch(/^GM'S PREVIEW[^]*Tea\. \[SECRET: Poison\.\]/);
  });

  test('fits 72 columns in the whole DragonQuest campaign', async () => {
    const { issues, config } = await loadEdition(checkout);
    expect(issues.length).toBeGreaterThan(0);
    expect(issues.flatMap((issue) => tooWide(issueText(issue, config)))).toEqual([]);
  });
});

test('a diagram too wide for plain text is cut into strips that keep its shape', async () => {
  const rows = ['+'.padEnd(68, '-') + '--+', '|'.padEnd(68) + 'N |', '+'.padEnd(68, '-') + '--+'];
  const text = await textOf(['```', ...rows, '```'].join('\n'));
  expect(text).toContain(`-\n    |\n    +-`);
  expect(text).toContain('    (further right)\n    --+\n    N |\n    --+\n');
});
