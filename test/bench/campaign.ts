import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writer } from './words.ts';

export interface BenchPage {
  /** Such as `rules/rule-7`. */
  path: string;
  title: string;
  fields: Record<string, string>;
  body: string;
}

const settings = `title: The Benchmark Gazette
url: https://gazette.example/
tracker: yes
glossary:
  FT: Fatigue
  EN: Endurance
  PC: [Perception, player character]
`;

const months = 'January February March April May June July August September October November December'.split(
  ' ',
);

const calculator = (table: string) => `\`\`\`calculator
inputs:
  strength: { label: Strength, from: PS, min: 1, max: 30, default: 15 }
  ground: { label: Ground, row: ${table} }
  roped: { label: Roped together, default: false }
rolls:
  roll: D100
values:
  target: { label: Roll at or under, formula: "strength * ground.factor + if(roped, 20, 0)" }
  success: { label: Chance, unit: "%", formula: chance(roll <= target) }
\`\`\``;

/**
 * A campaign of about 5 kB a page: a quarter long issues, three tenths rules with tables (a third of them with
 * calculators, a tenth of them revisions) and the rest lore, with a link or a name in most sentences.
 */
export function generatePages(count: number, seed = 1): BenchPage[] {
  const { below, pick, words, capital, name } = writer(seed);
  const list = (folder: string, share: number, id: (n: number) => string): BenchPage[] =>
    Array.from({ length: count * share }, (_, n) => ({
      path: `${folder}/${id(n + 1)}`,
      title: name(),
      fields: {},
      body: '',
    }));
  const issues = list('issues', 0.25, String);
  const rules = list('rules', 0.27, (n) => `rule-${n}`);
  const revisions = list('rules', 0.03, (n) => `revision-${n}`);
  const lore = list('lore', 0.45, (n) => `lore-${n}`);

  const link = ({ path, title }: BenchPage) => `[[${path}|${title}]]`;
  const extras = [
    () => link(pick(lore)),
    () => link(lore[below(1 + below(lore.length))]),
    () => link(pick(rules)),
    () => pick(lore).title,
    () => `**${words(2)}**`,
    () => pick(['2 FT', '1 EN', 'PC', 'D10', '2d6+1', '30 feet']),
    () => words(2),
    () => words(2),
  ];
  const sentence = () => `${capital(words(4 + below(8)))} ${pick(extras)()} ${words(3 + below(8))}.`;
  const paragraphs = (length: number) =>
    Array.from({ length }, () => Array.from({ length: 4 + below(4) }, sentence).join(' ')).join('\n\n');
  const section = (title: string, length: number) => `## ${title}\n\n${paragraphs(length)}`;

  for (const [n, page] of issues.entries()) {
    page.fields = { gameDate: `${1 + (n % 4) * 7} ${months[(n >> 2) % 12]} ${1000 + Math.floor(n / 48)}` };
    const postings = Array.from({ length: 5 }, () => `- ${sentence()}`).join('\n');
    const secret = n % 3 === 0 ? `<Secret>${sentence()}</Secret>` : '';
    const articles = [1, 2].map(() => `#${section(capital(words(3)), 4)}`);
    page.body = [
      section('Where We Left Off', 6),
      secret,
      section('Rumors', 4),
      '## Guild Postings',
      postings,
      '## Tidbits',
      ...articles,
    ].join('\n\n');
  }
  const writeRule = (page: BenchPage, n: number) => {
    const rows = Array.from(
      { length: 8 },
      (_, row) => `| ${capital(words(2))} ${row} | ${1 + below(5)} | ${below(100)}% | ${words(3)} |`,
    );
    const table = `<Table name="table-${n}">\n\n| Ground | Factor | Chance | Notes |\n| --- | --- | --- | --- |\n${rows.join('\n')}\n\n</Table>`;
    page.body = [
      paragraphs(2),
      table,
      n % 3 === 0 ? calculator(`table-${n}`) : '',
      section(capital(words(2)), 3),
    ].join('\n\n');
  };
  for (const [n, page] of rules.entries()) {
    page.fields = {
      issue: String(1 + below(issues.length - 1)),
      category: pick(['Combat', 'Magic', 'Travel', 'Money']),
    };
    writeRule(page, n);
  }
  for (const [n, page] of revisions.entries()) {
    const issue = String(issues.length - below(issues.length - Number(rules[n].fields.issue)));
    Object.assign(page, {
      title: rules[n].title,
      fields: { revises: `rule-${n + 1}`, issue, change: capital(words(6)) },
    });
    page.body = `${rules[n].body.replace(/\| (\d+)%/, '| 1$1%')}\n\n${sentence()}`;
  }
  for (const page of lore) {
    page.fields = { kind: pick(['person', 'place', 'faction', 'creature', 'item']) };
    page.body = [paragraphs(2), section(capital(words(2)), 3)].join('\n\n');
  }
  return [...issues, ...rules, ...revisions, ...lore];
}

export function write(file: string, text: string) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

export function writeCampaign(root: string, pages: BenchPage[]) {
  write(join(root, 'content/campaign.yaml'), settings);
  for (const { path, title, fields, body } of pages) {
    const lines = Object.entries({ title, ...fields }).map(([key, value]) => `${key}: ${value}\n`);
    write(join(root, `content/${path}.mdx`), `---\n${lines.join('')}---\n\n${body}\n`);
  }
}
