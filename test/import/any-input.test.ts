import { expect, test } from 'vitest';
import { seeded } from '../support/random.ts';
import { docx, imported, para, run } from './support.ts';

type Random = ReturnType<typeof seeded>;

const many = (random: Random, most: number, make: () => string, between = '') =>
  Array.from({ length: 1 + random.below(most) }, make).join(between);

/** In a shape, P stands for a word that players must get, and S for one that they must not. */
const shapes = {
  txt: [
    'P P, P.',
    'P\n=======',
    '-------\nP P\n-------',
    '- P P\n  - P',
    '3. P\n4. P',
    '2.1 P: P.',
    'P    P    4\nP    P    5',
    'P 1 2\nP 3 4\nP 5 6',
    'P\tP\nP\tP',
    'P S@example.org P',
    '(S@example.org)',
    '| P | P |\n| P | P |',
    'P %% S %% P',
    'P <!-- S --> {/* S */} P',
    '2*P*3 _P_ `P` <P> [P](P) [[P]] ~~P~~',
    '[secret] S [/secret]',
    '> P',
    '[P]: P',
    'import P from P',
    '# P',
    '<script>P</script>',
    '<Secret>S</Secret>',
    'P\\',
    '> [!note] P',
  ],
  md: [
    'P **P** *P* `P`.',
    '## P',
    '- P\n\t- P %% S %%',
    '> [!gm] S\n> S',
    '> [!odd] S\n> S',
    '> [!tip]- P\n> P',
    '%%\nS\n\nS\n%%',
    '<!-- S -->',
    '| P | P |\n|---|---|\n| P %% S %% | [[P\\|X]] |',
    '[[P]] [P](gone.md) ![[Gone]]',
    '<div hidden>\n\nS\n\n</div>',
    'P <span style="display:none">S</span> P',
    '<Secret>S</Secret> P',
    '<Secret>\n\n- S\n\n</Secret>',
    '```dataview\nS\n```',
    '```\nP <!-- S -->\n```',
    '[P](mailto:S@example.org)',
    'P[^1]',
    '<details><summary>P</summary>\n\nP\n\n</details>',
    '<script>S</script>',
    '[P](javascript:S)',
    'P\nS@example.org\nP',
    '```ad-secret\nS\n```',
    ':::secret\nS\n\nS\n:::',
    '<gm>S</gm>',
    '> [!note] GM only\n> S',
    '<details><summary>Spoilers</summary>\n\nS\n\n</details>',
    '==P== <u>P</u>P',
    '!!! note "P"\n\n    P\n\n    ??? tip "GM only"\n        S',
    ':::tip[P]\nP ||S||\n:::',
    'P:: P [secret:: S]',
    '<aside>\nP\n\n**GM only:** S\n\n</aside>',
    'P >!S!< /* S */ P',
    '1. P\n\n   > [!secret]\n   > S',
    'P <span style="color: transparent"><b>S</b></span> <span style="font-size: 0">S</span>',
    'P <span style="color: #222; background: #222">S</span>',
    '> [!note] P\n>\n> !!! tip "GM only"\n>\n>     S\n>\n> P',
    '<iframe title="Map" src="https://example.org/S" hidden></iframe>',
  ],
  html: [
    '<p>P <b>P </b><i>P</i>.',
    '<h2>P</h2>',
    '<font size=5>P</font><br>P',
    '<!-- S -->',
    '<ul><li>P<ul><li>P</ul><li hidden>S</ul>',
    '<table><tr><td>P<td>P<tr><td>P<td>P <!-- S | S --><tr hidden><td>S<td>S</table>',
    '<div style="display: none"><h3>S</h3><p>S</div>',
    '<a href="https://example.org/S"><span hidden>S</span></a>',
    '<script>S</script>',
    '<a href="javascript:S" onclick="S">P</a>',
    '<pre>P   P\nP   P <!-- S --></pre>',
    '<blockquote>P<br>S@example.org</blockquote>',
    '<b><p>P<p>P</b>',
    'P &lt;!-- S --&gt; P',
    '<h3>P <span class="secret">S</span></h3>',
    '<dl><dt>P<dd>P</dl>',
    '<code>P %% P</code>',
    '<p>* P<br>* P',
    '<sup>P</sup>',
    '<style>div .aside { display: none }</style><div><p class=aside>S</div>',
  ],
  docx: [
    para('P P.'),
    para(run('P', '<w:b/><w:sz w:val="40"/>')),
    para(run('P ') + run('S', '<w:vanish/>')),
    para(run('S', '<w:b/><w:vanish/>')),
    para(`${run('P ')}<w:del><w:r><w:delText>S</w:delText></w:r></w:del>`),
    para(`<w:moveFrom>${run('S')}</w:moveFrom>`),
    `<w:tbl>${`<w:tr><w:tc>${para('P')}</w:tc><w:tc>${para(run('P ') + run('S', '<w:vanish/>'))}</w:tc></w:tr>`.repeat(2)}</w:tbl>`,
    para(`<w:fldSimple>${run('P')}</w:fldSimple>`),
    para('P S@example.org'),
    para(`${run('P')}<w:r><w:tab/></w:r>${run('P')}`),
  ],
};

test.each(Object.entries(shapes))(
  'any mix of shapes in .%s shows its words in order, and nothing private',
  async (ending, forms) => {
    const random = seeded(6);
    const wanted: string[][] = [];
    const files = Array.from({ length: 60 }, (_, file) => {
      const words: string[] = (wanted[file] = []);
      const text = many(random, 8, () => random.pick(forms), ending === 'docx' ? '' : '\n\n')
        .replace(/\[\[P\\\|X/g, '[[Gone\\|P')
        .replace(/\bS\b/g, 'hushword')
        .replace(/(?<![\p{L}"])P(?!\p{L})/gu, () => {
          words.push(
            `Word${String.fromCharCode(97 + (words.length % 26), 97 + Math.floor(words.length / 26))}`,
          );
          return words.at(-1)!;
        });
      return [`f${file}.${ending}`, ending === 'docx' ? docx(text) : text];
    });
    const result = await imported(Object.fromEntries(files), { as: 'lore' });

    expect(result.failures).toEqual([]);
    expect(result.published()).not.toMatch(/hushword/i);
    const pages = result.published().split('\n');
    for (const [file, words] of wanted.entries()) {
      const id = /[^/]+(?=\.md)/.exec(result.files[file]!.file)![0];
      const shown = pages[result.edition.plainPages.findIndex((page) => page.id === id)];
      expect(
        shown?.match(/Word[a-z]{2}/g) ?? [],
        `${files[file]![1]}\n\n${result.files[file]!.text}`,
      ).toEqual(words);
    }
  },
);

const scraps = [
  ...'* ** _ ~ ~~ ` ``` | [ ] [[ ]] ![[ ]( ( ) < > </ /> <b> </b> <i> <br> <p> <td> <tr> <table> <ul> <li> <h2> <pre> <div> </div> <details> <Rule <Secret> </Secret> %% % <!-- --> {/* */} { } \\ & &lt; &amp; ! # ## - -- --- === + : = . , " \' / [!gm] [!note] [^1] [^1]: @ 1. 2) 3 4x 10% d6 ½ é 𝔘 ’ http://example.org/a_b www.example.org a@example.org ford Ford FORD Rules Session by top import draft: true'.split(
    ' ',
  ),
  ...'|| >! !< /* */ [secret] [/secret] {{ {{note }} {% %} == ^[ :: {: <aside> </aside> <Public> </Public> #private Spoilers'.split(
    ' ',
  ),
  ...[
    'GM only',
    'GM only:',
    '\n:::tip ',
    '\n:::\n',
    '\n!!! note ',
    '\n\\page\n',
    '\n## Session 7\n',
    '\n## Session 8\n',
  ],
  ...[
    ' ',
    ' ',
    ' ',
    ' ',
    '   ',
    '\t',
    '\n',
    '\n',
    '\n',
    '\n\n',
    '\n\n',
    '\n> ',
    '\n- ',
    '\n    ',
    '\n|---|---|\n',
    '\u00A0',
  ],
];

test.each(['txt', 'md', 'html'])('any jumble in .%s becomes pages that pass check', async (ending) => {
  const random = seeded(8);
  const files = Array.from({ length: 300 }, (_, file) => [
    `${file % 3 ? 'f' : 'Session '}${file}.${ending}`,
    many(random, 50, () => random.pick(scraps)),
  ]);
  const result = await imported(Object.fromEntries(files));
  expect(result.failures).toEqual([]);
  expect(result.files.length).toBeGreaterThanOrEqual(300);
  expect(result.published().match(/.*a@example\.org.*/g)).toBeNull();
});
