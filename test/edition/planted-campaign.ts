import { page } from '../support/campaign.ts';
import { seeded } from '../support/random.ts';
import { svg } from './read.ts';

/** Every hidden word starts with this, and no published one does. */
export const marker = 'zqhid';

/** A campaign with marked words in every kind of hidden place, among published words that must all come out. */
export function plantedCampaign(seed: number) {
  const { below, pick } = seeded(seed);
  const files: Record<string, string> = {};
  const shown: string[] = [];
  let count = 0;
  const letters = () => (count++).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
  const hid = () => `${marker}${letters()}`;
  const open = () => shown[shown.push(`zqopen${letters()}o`) - 1];
  const attach = (ending: string, content: (word: string) => string) => {
    const name = `${hid()}.${ending}`;
    files[`things/${name}`] = content(hid());
    return name;
  };

  const secret = (text: string) =>
    pick([`<Secret>${text}</Secret>`, `<secret>${text}</SECRET>`, `<Secret until="8">${text}</Secret>`]);
  const veiled = (text: string) =>
    pick([secret(text), `<!-- ${text} -->`, `%% ${text} %%`, `{/* ${text} */}`]);
  const hiddenWords = () =>
    pick([
      () => hid(),
      () => `**${hid()}** [[Odo|${hid()}]]`,
      () => `${hid()} Odo Miller ${hid()}`,
      () => `![${hid()}](${attach('svg', svg)})`,
      () => `[${hid()}](${attach('txt', String)})`,
      () => `[${hid()}](https://${hid()}.example/)`,
    ])();
  const table = (...rows: string[]) => ['| Ware | Cost |', '|-|-|', `| ${open()} | 1 |`, ...rows].join('\n');
  const hiddenBlock = () =>
    pick([
      hiddenWords,
      () => `### ${hid()}\n\n${hiddenWords()}`,
      () => `- ${hid()}\n- ${hiddenWords()}`,
      () => `<Table name="${hid()}">\n| ${hid()} |\n|-|\n| ${hid()} |\n</Table>`,
      () => `<Map src="${attach('svg', svg)}">\n<Pin x="5" y="5" to="Odo" label="${hid()}" />\n</Map>`,
      () => `<Byline>${hid()}</Byline>`,
      () => '![[the-plot]]',
    ])();

  const label = () =>
    pick([
      'GM only',
      'DM’s Notes',
      "Keeper's eyes only",
      'NUR FÜR DEN SPIELLEITER',
      'Réservé au MJ',
      'Solo\u00A0para el DJ',
      'Note del master',
    ]);
  const comment = (words: string) =>
    pick([`<!-- ${words} -->`, `%% ${words} %%`, `{/* ${words} */}`, `/* ${words} */`]);
  const between = (pairs: string[][], text: string) => pick(pairs).join(text);

  /** Other programs' marks and plain labels, and what belongs to a secret without being inside it. */
  const signs = [
    () =>
      `### ${pick([label(), `🔒 **${label()}**`, `${hid()} (${label()})`, secret(hid())])}\n\n${hiddenWords()}\n\n#### ${hid()}\n\n${hid()}\n\n### ${open()}`,
    () => `${pick(['**', '*', '__', '']).replace(/.*/, `$&${label()}:$&`)} ${hiddenWords()}\n${hid()}`,
    () => `${open()}. **${label()}:** ${hiddenWords()}`,
    () => `${open()}. **${label().replace(' ', pick(['\n', '<br>']))}:** ${hiddenWords()}`,
    () => `### ${hid()}<br>${label()}\n\n${hiddenWords()}\n\n### ${open()}`,
    () => `- ${open()}\n- *${label()}:* ${hid()}\n  - ${hiddenWords()}\n- ${hid()} (${label()})\n- ${open()}`,
    () =>
      `${open()} ${between(
        [
          ['[', ']'],
          ['(', ')'],
        ],
        `${label()}: ${hiddenWords()}`,
      )} ${open()}`,
    () => `> [!${pick([`note] ${label()}:`, 'dm]', 'spoiler]-'])} ${hid()}\n> ${hiddenWords()}\n\n${open()}`,
    () => `| Ware | ${label()} |\n|-|-|\n| ${open()} | ${hid()} |\n| ${label()} | ${hid()} |`,
    () =>
      `${comment(pick(['secret', `${label()} start`, '^Campaign:none']))}\n${hiddenBlock()}\n${comment(pick(['/secret', 'end']))}`,
    () =>
      `${open()} "${between(
        [
          ['||', '||'],
          ['>!', '!<'],
          ['|| ', ' ||'],
        ],
        `${hiddenWords()}${pick([' ', '\n'])}${hid()}`,
      )}" ${open()}`,
    () =>
      `<table>\n<tr><th>Ware</th><th>${label()}</th></tr>\n<tr><td>${open()}</td><td>${hid()}</td></tr>\n<tr class="secret"><td>${hid()}</td><td>${hid()}</td></tr>\n</table>`,
    () => `${open()} <iframe src="https://a.example/">${hid()}</iframe>`,
    () => `>! ${hid()}\n>! ${hiddenWords()}`,
    () => `${open()}\n[//]: # (${hid()})`,
    () =>
      between(
        [
          ['/*', '*/'],
          ['{::comment}', '{:/comment}'],
          ['[secret]', '[/secret]'],
          ['<span data-visibility="gm">', '</span>'],
          ['<aside class="gm-only">', '</aside>'],
          [`<details><summary>${label()}</summary>`, '</details>'],
          [`:::note[${label()}]`, ':::'],
        ],
        `\n\n${hiddenBlock()}\n\n`,
      ),
    () => `??? danger "${label()}"\n\n    ${hiddenWords()}\n\n${open()}`,
    () =>
      `### The secret ${open()}\n\n**Private ${open()}:** a || b, by the GM. <Public>${label()}:</Public> ${open()}`,
  ];

  const blocks = [
    ...signs,
    () =>
      `==${open()} ${veiled(hid())}==^[${open()} ${veiled(hiddenWords())}] ${secret(`${hid()}^[${hid()}]`)}`,
    () => `${open()} \`= this.${hid()}\`\n\n\`\`\`dataview\nLIST FROM "${hid()}"\n\`\`\``,
    () => {
      const [outside, note, canvas] = [`${hid()}/${hid()}`, `lore/${hid()}/${hid()}`, `lore/${hid()}.canvas`];
      files[`${outside}.md`] = page({ title: hid() }, hid());
      files[`${note}.md`] = `---\naliases: [${hid()}]\n---\n${hid()}`;
      files[`lore/${hid()}.md`] = page({ title: hid(), publish: false }, hid());
      files[`lore/${open()}.md`] = page({ kind: 'person', motive: hid() }, open());
      files[canvas] = hid();
      return [outside, note, canvas].map((name) => `[[${name}|${open()}]]`).join(' ');
    },
    () => `${veiled(hiddenWords())} ${open()}`,
    () => `${open()} ${veiled(hiddenWords())} met Odo Miller ${veiled(hid())} today.`,
    () => `### ${open()} ${veiled(hid())}\n\n${open()}`,
    () => `- ${open()}\n- ${veiled(hiddenWords())}\n  - ${hiddenWords()}\n- ${open()} ${veiled(hid())}`,
    () => veiled(`\n\n${hiddenBlock()}\n\n`),
    () => `${open()}\n${secret(`\n${hiddenBlock()}\n${secret(hid())}\n`)}\n${open()}`,
    () => `> [!${pick(['secret', 'gm', 'GM'])}] ${hid()}\n${hiddenBlock().replace(/^/gm, '> ')}`,
    () => `> [!ruling] ${open()} ${veiled(hid())}\n> ${open()} ${veiled(hiddenWords())}`,
    () => table(`| ${secret(hid())} | ${hid()} |`, `| ${open()} | ${secret(hid())} |`),
    () => table(secret(`\n| ${hid()} | ${hid()} |\n`), `| ${open()} | 2 |`),
    () => `\`${open()} ${veiled(hid())}\`\n\n\`\`\`\n${open()}\n${veiled(hid())}\n\`\`\``,
    () => ((name) => `${open()}${secret(`[^${name}]`)}\n\n[^${name}]: ${hiddenWords()}`)(hid()),
    () => ((name) => `${open()}[^${name}]\n\n[^${name}]: ${open()} ${veiled(hid())}`)(hid()),
    () => ((name) => `${open()} ${secret(`[x][${name}]`)}\n\n[${name}]: https://${hid()}.example/`)(hid()),
    () => `[[the-plot#${hid()}]] and [${open()}](../lore/the-plot.md#${hid()}) [[Odo#${marker} past]]`,
    () => `![${open()} ${veiled(hid())}](vale.svg "${veiled(hid()).replaceAll('"', '')}")`,
    () =>
      `<Map src="vale.svg">\n<Pin x="9" y="9" to="Odo" label="${open()}" />\n` +
      `${secret(`<Pin x="1" y="1" to="Odo" label="${hid()}" />`)}\n<Pin x="2" y="2" to="the-plot" label="${hid()}" />\n</Map>`,
    () =>
      `> [!${pick(['letter', 'clipping', 'telegram'])}] ${open()} ${veiled(hid())}\n> ${open()}\n> ${veiled(hiddenWords())}`,
    () =>
      [
        `\`\`\`statblock\nname: ${open()} ${veiled(hid())} # ${hid()}`,
        `${hid()}: ${secret(hiddenWords())}\n${secret(hid())}:\n  - ${hid()}\ngm_notes: ${hid()}`,
        `actions:\n  - name: ${secret(hid())}\n    desc: ${hid()}\n  - name: ${open()}\n    desc: ${open()} ${veiled(hid())}\n\`\`\``,
      ].join('\n'),
    () =>
      ((name) =>
        `| d4 | ${open()} |\n|-|-|\n| 1-3 | ${open()} [[#${name}]] ${veiled(hiddenWords())} |\n| ${secret('4')} | ${hid()} |\n\n` +
        secret(`\n### ${name}\n\n| d2 | ${hid()} |\n|-|-|\n| 1-2 | ${hid()} |\n`))(hid()),
    () => `<details><summary>${open()} ${veiled(hid())}</summary>\n\n${open()}\n\n</details>`,
  ];
  let turn = below(blocks.length);
  const text = (length: number) =>
    Array.from({ length }, () => (below(2) ? pick(blocks) : blocks[turn++ % blocks.length])()).join('\n\n');
  const calculator = (name: string, label: string) =>
    `<Table name="${name}">\n${table(`| ${secret(hid())} | 7 |`)}\n</Table>\n\n\`\`\`calculator\n# ${hid()}\nname: ${name}\n` +
    `inputs:\n  ware: { row: ${name} }\n${secret(`\n  ${hid()}: { label: ${hid()}, from: ${hid()}, default: 1 }\n`)}\n` +
    `values:\n  total: { label: ${label} ${secret(hid())}, formula: ware.cost * 2 }\n\`\`\``;

  const published = (name: string, fields: object, body: string) =>
    (files[name] = page(fields, body).replace('---\n', `---\n# ${hid()}\n`));
  const withheld = (name: string, fields: object) => {
    const about = {
      title: hid(),
      summary: hid(),
      author: hid(),
      aliases: [hid()],
      tags: [hid()],
      formerly: [hid()],
    };
    const rule = name.startsWith('rules')
      ? `\n\n\`\`\`calculator\nname: ${hid()}\nvalues:\n  a: { formula: "1" }\n\`\`\``
      : '';
    files[name] = page({ ...about, ...fields }, `## Letters\n\n${hiddenWords()}\n\n${hiddenWords()}${rule}`);
  };

  files['campaign.yaml'] =
    `# ${hid()}\ntitle: The Gazette\nurl: https://gazette.example/\nseries: [Main, ${hid()}]\n`;
  const [kind, unlisted] = [hid(), hid()];
  files['campaign.yaml'] +=
    `kinds: [{ id: ${kind}, title: ${hid()} }]\nmenu: [${unlisted}, ${kind}, about, issues]\n` +
    `announcement: ${open()} ${veiled(hiddenWords())}\n`;
  files['campaign.yaml'] +=
    `theme: ${pick(['gazette', 'broadsheet', 'terminal', 'plain'])}\nlogo: vale.svg\n`;
  files['theme.css'] =
    `/*! ${hid()} url(${attach('svg', svg)}) */\nh1/* ${hid()} */{ --mark: /* ${hid()} */ url(vale.svg) }\n`;
  const series = /Main, (\w+)/.exec(files['campaign.yaml'])[1];
  files[`things/vale.svg`] = svg('Vale').replace('<text', `<!-- ${hid()} --><text`);
  attach('svg', svg);
  for (const id of ['1', '2', '3']) {
    const departments = ['Where We Left Off', 'Rumors', 'Tidbits'].map((name) => `## ${name}\n\n${text(3)}`);
    const body = `${text(1)}\n\n${departments.join('\n\n')}\n\n![[Odo]]\n\n## Letters\n\n${secret(hid())}`;
    published(`issues/${id}.mdx`, { title: open(), gameDate: `March ${id}`, date: `2020-01-0${id}` }, body);
  }
  published(
    'lore/odo.mdx',
    { title: 'Odo Miller', kind: 'place' },
    `${text(4)}\n\n${secret(`\n## ${marker} past\n`)}`,
  );
  published('rules/tolls.mdx', { title: open(), issue: '1' }, `${text(4)}\n\n${calculator('tolls', open())}`);
  published(
    'rules/tolls-2.mdx',
    { title: open(), issue: '2', revises: 'tolls' },
    `${text(4)}\n\n${calculator('tolls', open())}`,
  );

  for (const name of ['pages/about', 'lore/ferry', 'lore/ford']) {
    const facts = [
      `${open()}: ${open()} ${veiled(hiddenWords())}`,
      `${hid()}: ${veiled(hiddenWords())}`,
      `${secret(hid())}: ${hiddenWords()}`,
      `${label()}: ${hiddenWords()}`,
      `Wares: [${open()}, ${secret(`${hid()}, ${hid()}`)}]`,
    ];
    const rows = `| ${open()} | ${open()} |\n> |-|-|\n> | ${hid()} | ${secret(hid())} |`;
    files[`${name}.md`] =
      `---\ntitle: ${open()}\nimage: ${veiled(attach('svg', svg))}\nfacts:\n  ${facts.join('\n  ')}\n---\n\n` +
      `> [!infobox]\n> ${rows}\n> \n> **${hid()}:** ${veiled(hid())}\n`;
  }
  withheld(`pages/${unlisted}.md`, { draft: true });
  withheld(`lore/${hid()}.md`, { secret: true, kind, image: attach('svg', svg), facts: { [hid()]: hid() } });
  withheld('issues/8.mdx', { draft: true, gameDate: hid() });
  withheld(`issues/${hid()}.mdx`, { date: '2999-01-01', series });
  withheld(`issues/${hid()}.mdx`, { secret: 'yes', volume: hid() });
  withheld('lore/the-plot.mdx', { secret: true });
  withheld(`lore/${hid()}.mdx`, { issue: '8' });
  withheld(`rules/${hid()}.mdx`, { issue: '3', draft: true, category: hid() });
  withheld(`rules/${hid()}.mdx`, { issue: '8', revises: 'tolls', change: hid(), category: hid() });
  withheld(`rules/${hid()}.mdx`, { issue: '3', revises: 'tolls', secret: true, repealed: true });
  withheld(`lore/${hid()}.mdx`, { tags: [hid(), pick(['private', '#secret/plot', 'GM-only'])] });
  withheld(`lore/${pick(['GM', 'DM Notes', '_drafts'])}/${hid()}.mdx`, {});
  withheld(`issues/${hid()} (${label()}).mdx`, {});
  files[`lore/${hid()}.md`] = `---\ntitle: ${hid()}\ntags: #private\n---\n${hiddenWords()}`;
  files[`rules/${hid()}.md`] = page({ title: hid() }, `${hiddenWords()}\n\n#secret`);
  if (below(2)) files['issues/1.mdx'] = files['issues/1.mdx'].replaceAll('\n', '\r\n');
  return { files, shown };
}
