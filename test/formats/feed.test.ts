import Parser from 'rss-parser';
import { describe, expect, test } from 'vitest';
import { loadEdition } from '../../src/edition/index.ts';
import { feed } from '../../src/formats/feed.ts';
import { formatFiles, leftOutWithoutUrl } from '../../src/formats/files.ts';
import { sitemap } from '../../src/formats/sitemap.ts';
import { makeCampaign, page } from '../support/campaign.ts';
import { drawing } from '../support/pictures.ts';

const site = 'https://example.org/g';

function edition(files: Record<string, string>, config = '') {
  return loadEdition(makeCampaign({ 'campaign.yaml': `title: Q & A\nurl: ${site}\n${config}`, ...files }));
}

async function read(files: Record<string, string>, config?: string) {
  return new Parser().parseString(feed(await edition(files, config)));
}

describe('the feed', () => {
  test('holds an issue whole, with its rules, whole addresses and a link for each calculator', async () => {
    const calculator = '```calculator\nvalues:\n  harm: { label: Harm, formula: 2 + 2 }\n```';
    const body = '## News\n\nAsk [[Éowyn]].[^a] <Secret>HIDDEN</Secret>\n\n![Vale](v.svg)\n\n[^a]: Soon.';
    const { title, link, items } = await read({
      'issues/1.mdx': page({ title: 'Fire', date: '1996-12', author: 'Ann' }, body),
      'issues/2.mdx': page({ title: 'HIDDEN', draft: true }),
      'issues/v.svg': drawing(),
      'lore/эовин.mdx': page({ title: 'Éowyn' }),
      'rules/fall.mdx': page({ title: 'Falling', issue: '1' }, `It hurts.\n\n${calculator}`),
    });
    expect([title, link]).toEqual(['Q & A', `${site}/`]);
    expect(items).toMatchObject([
      {
        title: 'Issue 1: Fire',
        link: `${site}/issues/1/`,
        isoDate: '1996-12-01T12:00:00.000Z',
        creator: 'Ann',
      },
    ]);
    const html: string = items[0]['content:encoded'];
    expect(html).toContain('It hurts.');
    expect(html).toContain(`<a href="${site}/calculators/fall/">Calculator: Falling</a>`);
    expect(html).toContain(encodeURI(`${site}/lore/эовин/`));
    expect(html).toMatch(/src="https:\/\/example.org\/g\/media\/\w+\/v.svg"/);
    expect(html).not.toMatch(/(href|src|srcset)="(?!https:)|HIDDEN/);
  });

  test('keeps markup and control characters as harmless text', async () => {
    const title = '<b>Q</b> & ]]> A';
    const { items } = await read({
      'issues/1.mdx': page({ title, summary: '<img src=x>' }, 'a\u0008b `<i>` ]]>'),
    });
    expect(items[0].title).toBe(`Issue 1: ${title}`);
    expect(items[0].content).toBe('&#x3C;img src=x>');
    expect(items[0]['content:encoded']).toContain('ab <code>&#x3C;i></code> ]]>');
  });

  test('sets a title of several lines on one', async () => {
    const { items } = await read({ 'issues/1.mdx': page({ title: 'Дракон\r\n  龍' }) });
    expect(items[0].title).toBe('Issue 1: Дракон 龍');
  });

  test('says where the pins of a map are, as its picture has none', async () => {
    const map = '<Map src="v.svg" alt="Vale">\n<Pin x="42" y="17" label="Mill" />\n</Map>';
    const { items } = await read({ 'issues/1.mdx': page({ title: 'One' }, map), 'issues/v.svg': drawing() });
    expect(items[0]['content:encoded']).toContain('<li>Mill (42% across, 17% down)</li>');
  });

  test('gives an issue the same id after an edit and after a new name', async () => {
    const before = await read({ 'issues/1.mdx': page({ title: 'Fire' }, 'Old') });
    const after = await read({ 'issues/one.mdx': page({ title: 'Flood', formerly: '1' }, 'New') });
    expect(after.items[0]).toMatchObject({ guid: before.items[0].guid, link: `${site}/issues/one/` });
  });

  test('has the 20 newest issues, with an undated first series before an old one', async () => {
    const files = { 'issues/old.mdx': page({ title: 'Old', series: 'Past', date: '1996-12' }) };
    const numbers = Array.from({ length: 21 }, (_, index) => 21 - index);
    for (const number of numbers)
      files[`issues/${number}.mdx`] = page({ title: `No. ${number}`, series: 'Now' });
    const { items } = await read(files, 'series: [Now, Past]');
    expect(items.map(({ title }) => title)).toEqual(numbers.slice(0, 20).map((number) => `No. ${number}`));
  });
});

test('the sitemap lists the published pages', async () => {
  const xml = sitemap(
    await edition({
      'issues/1.mdx': page({ title: 'One' }),
      'lore/x.mdx': page({ title: 'X', secret: true }),
    }),
  );
  const addresses = ['/', '/issues/', '/issues/1/'];
  expect(xml.match(/(?<=<loc>)[^<]*/g)).toEqual(addresses.map((address) => site + address));
});

test('without a url there is no feed or sitemap, and one line says so', async () => {
  const bare = await loadEdition(makeCampaign({ 'issues/1.mdx': page({ title: 'One' }) }));
  expect((await formatFiles(bare)).map(({ address }) => address)).toEqual(['/issues/1.txt']);
  expect(leftOutWithoutUrl(bare)).toMatch(/^Left out the feed, the sitemap.*"url".*$/);
  expect(leftOutWithoutUrl(await edition({}))).toBeUndefined();
});

test('"]]>" anywhere stays text, and the feed stays XML', async () => {
  const words = 'a ]]> b';
  const fields = { title: words, summary: words, author: words };
  const xml = feed(
    await edition({ 'issues/1.mdx': page(fields, `${words} \`]]>\``) }, `description: "${words}"`),
  );
  expect(xml).not.toContain(']]>');
  const { description, items } = await new Parser().parseString(xml);
  expect([description, items[0].title, items[0].creator]).toEqual([words, `Issue 1: ${words}`, words]);
  expect(items[0]['content:encodedSnippet']).toContain(`${words} ]]>`);
});
