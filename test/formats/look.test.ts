import sharp from 'sharp';
import { expect, test } from 'vitest';
import { themeNames, themes } from '../../src/base/themes.ts';
import { manifestOf } from '../../src/build/offline/manifest.ts';
import { announcement } from '../../src/formats/announcement.ts';
import { cardFiles } from '../../src/formats/cards/index.ts';
import { fitText } from '../../src/formats/cards/lettering.ts';
import { issueEmail } from '../../src/formats/email/index.ts';
import { drawIcon } from '../../src/formats/icon.ts';
import { shareTags } from '../../src/formats/share.ts';
import { editionOf } from '../edition/read.ts';
import { page } from '../support/campaign.ts';
import { drawing, photograph } from '../support/pictures.ts';

const settings = (lines = '') => ({
  'campaign.yaml': `title: The Crier\nurl: https://example.org/\n${lines}\n`,
});
const issues = (count: number) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [
      `issues/${index + 1}.md`,
      page({ title: `Part ${index + 1}` }),
    ]),
  );
const addresses = async (files) => cardFiles(await editionOf(files)).map(({ address }) => address);

test('the newest issues have cards of their own, a picture is its page’s, and other pages share one', async () => {
  const edition = await editionOf({
    ...settings(),
    ...issues(20),
    'lore/odo.md': page({ title: 'Odo', image: 'odo.jpg' }),
    'lore/odo.jpg': await photograph().jpeg().toBuffer(),
  });
  const [site, ...own] = cardFiles(edition).map(({ address }) => `https://example.org${address}`);
  const card = (address: string) => shareTags({ address, title: '' }, edition)['og:image'];
  expect(['/', '/issues/17/'].map(card)).toEqual([site, site]);
  expect(['/issues/18/', '/issues/19/', '/issues/20/'].map(card)).toEqual(own);
  expect(card('/lore/odo/')).toMatch(/odo-60\.webp$/);
});

test('an SVG portrait reaches chat as a JPEG, unless it is secret', async () => {
  const edition = await editionOf({
    ...settings(),
    'lore/odo.md': page({ title: 'Odo', image: 'odo.svg' }),
    'lore/twin.md': page({ title: 'Twin', image: 'odo.svg' }),
    'lore/spy.md': page({ title: 'Spy', image: '<Secret>spy.svg</Secret>' }),
    'lore/odo.svg': drawing(),
    'lore/spy.svg': drawing('<circle r="9"/>'),
  });
  const [site, copy, ...others] = cardFiles(edition);
  const card = (address: string) => new URL(shareTags({ address, title: '' }, edition)['og:image']!).pathname;
  expect([card('/lore/odo/'), card('/lore/spy/'), others]).toEqual([copy.address, site.address, []]);
  expect(await sharp(await copy.content()).metadata()).toMatchObject({ format: 'jpeg', width: 720 });
});

test('a card changes with what it shows, and not with drafts or secrets', async () => {
  const open = { ...settings(), ...issues(1) };
  const hidden = {
    'issues/1.md': page({ title: 'Part 1' }, '<Secret>The butler.</Secret>'),
    'issues/2.md': page({ title: 'The Butler', draft: true }),
  };
  const before = await addresses(open);
  expect(await addresses({ ...open, ...hidden })).toEqual(before);
  for (const line of ['accent: teal', 'theme: plain', 'description: News'])
    expect((await addresses({ ...open, ...settings(line) }))[0]).not.toBe(before[0]);
});

const room = { width: 1000, height: 200, largest: 100, smallest: 40, leading: 1.1 };
const set = (text: string) => fitText(text, { font: themes.gazette.fonts.display, weight: 800 }, room);

test.each(['I', 'Łódź <&> Вестник 🎲', 'W'.repeat(500), 'Long words '.repeat(500)])(
  'lettering %# fits its room',
  (text) => {
    const { size, lines } = set(text);
    expect(lines[0].outlines).toMatch(/^<path /);
    expect(Math.max(...lines.map(({ width }) => width * size))).toBeLessThanOrEqual(room.width + 1);
    expect(lines.length * size * room.leading).toBeLessThanOrEqual(room.height);
  },
);

test('words whose letters the font lacks are left out rather than drawn as boxes', () => {
  expect(set('冒険 News').lines).toEqual([]);
});

test.each(themeNames)('%s reaches the card, the icon, the manifest, e-mail and Discord', async (theme) => {
  const edition = await editionOf({
    ...settings(`theme: ${theme}\naccent: "#234a94"\nlogo: seal.svg\nbanner: view.jpg`),
    'issues/1.md': page({ title: 'Thaw' }, '[Dice](https://example.org/)'),
    'seal.svg': drawing(),
    'view.jpg': await photograph().jpeg().toBuffer(),
  });
  const { paper } = themes[theme][theme === 'terminal' ? 'night' : 'day'];
  const pixel = async (picture, left: number, top: number) =>
    (
      await sharp(picture).extract({ left, top, width: 1, height: 1 }).removeAlpha().raw().toBuffer()
    ).toString('hex');

  const card = await cardFiles(edition)[1].content();
  expect(await sharp(card).metadata()).toMatchObject({ width: 1200, height: 630 });
  expect(await pixel(card, 10, 10)).toMatch(/^f.0.0.$/);
  const icon = await drawIcon(edition.look, 192);
  expect([await pixel(icon, 0, 0), await pixel(icon, 60, 96)]).toEqual([paper.slice(1), '008080']);
  expect(JSON.parse(manifestOf(edition)).theme_color).toBe(paper);
  expect(announcement(edition.latest, edition).colour).toBe('#234a94');

  const { html, attachments } = await issueEmail(edition.latest, edition, '');
  expect(html).toContain(`background:${paper}`);
  expect(html).toMatch(/<a [^>]*color:#234a94/);
  expect(html.match(/(?<=src="cid:)[^"]+/g)).toEqual(attachments.map(({ cid }) => cid));
  expect(attachments).toHaveLength(2);
});
