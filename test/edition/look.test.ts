import { interpolate, oklch, wcagContrast } from 'culori';
import { describe, expect, test } from 'vitest';
import type { Palette } from '../../src/base/palette.ts';
import { themeNames, themes } from '../../src/base/themes.ts';
import { makePalettes } from '../../src/edition/look/colours.ts';
import { drawing, photograph, place } from '../support/pictures.ts';
import { seeded } from '../support/random.ts';
import { editionOf, problemsOf } from './read.ts';

const settings = (lines: string) => ({ 'campaign.yaml': `title: The Crier\n${lines}\n` });
const lookOf = async (files) => (await editionOf(files)).look;

/** Each ink that can't be read on the paper, a panel or a highlight. */
function faintInks({ paper, ...inks }: Palette) {
  const grounds = [paper, interpolate([paper, inks.text])(0.05), interpolate([paper, inks.structure])(0.14)];
  return Object.entries(inks).filter(([, ink]) => grounds.some((ground) => wcagContrast(ink, ground) < 4.5));
}

describe.each(themeNames)('%s', (name) => {
  const { day, night } = themes[name];

  test('is legible by day, by night and in print', () => {
    expect([day, night, { ...day, paper: '#ffffff' }].flatMap(faintInks)).toEqual([]);
  });

  test('is legible with any accent', () => {
    const { below } = seeded(1);
    const random = Array.from(
      { length: 150 },
      () =>
        `#${below(2 ** 24)
          .toString(16)
          .padStart(6, '0')}`,
    );
    for (const accent of ['#000000', '#ffffff', '#ffff00', '#0000ff', '#808080', day.paper, ...random])
      expect(Object.values(makePalettes(themes[name], accent)).flatMap(faintInks), accent).toEqual([]);
  });
});

describe('the accent', () => {
  test.each([
    '#7a1f1f',
    '#7A1F1F  # oxblood',
    '"#7a1f1f"',
    '7a1f1f',
    '#7a1f1f;',
    '#7a1f1fff',
    'rgb(122, 31, 31)',
    'RGB(122 31 31)',
    '122, 31, 31',
    'hsl(0 59.5% 30%)',
  ])('may be typed as %s', async (typed) => {
    expect((await lookOf(settings(`accent: ${typed}`))).palettes.day.touch).toBe('#7a1f1f');
  });

  test('may be a name, and keeps its hue when it is lightened for the night', async () => {
    const { day, night } = (await lookOf(settings('accent: Dark Red'))).palettes;
    expect(day.structure).toBe('#8b0000');
    expect(oklch(night.structure).h).toBeCloseTo(oklch('#8b0000').h, -0.5);
  });

  test('that is only a comment is none', async () => {
    expect((await lookOf(settings('accent: # to be chosen'))).palettes.day).toEqual(themes.gazette.day);
  });
});

test.each([
  ['accent: #7a1f1', /^content\/campaign.yaml:2:1 {2}"#7a1f1" is not a colour/],
  ['accent: crimsen', /Did you mean "crimson"/],
  ['accent: rgb(1a)', /is not a colour/],
  ['accent: transparent', /is not a colour/],
  ['accent: "red}</style>"', /is not a colour/],
  ['theme: broadshet', /:2:1 .*broadsheet/s],
  ['logo: seel.svg', /:2:1 {2}There is no file "seel.svg".\n {2}Did you mean "seal.svg"/],
  ['banner: https://example.org/a.jpg', /is on another site/],
  ['banner: notes.txt', /is not a JPEG/],
  ['logo: gm-only/lair.svg', /for the GM alone/],
])('%s is a problem', async (line, problem) => {
  const files = { 'seal.svg': drawing(), 'gm-only/lair.svg': drawing(), 'notes.txt': 'x' };
  expect(await problemsOf({ ...settings(line), ...files })).toEqual([expect.stringMatching(problem)]);
});

test('a logo and a banner are published without their metadata, however they are named', async () => {
  const picture = await photograph(1200, 600).jpeg().toBuffer();
  const look = await lookOf({
    ...settings('theme: Terminal\nlogo: [[Seal.jpg]]\nbanner: "![[seal.jpg|600]]"'),
    'pictures/seal.jpg': picture,
  });
  expect(look.theme.name).toBe('terminal');
  expect([look.logo.src, look.banner.src]).toEqual([
    expect.stringMatching(/-480\.webp$/),
    expect.stringMatching(/-1200\.webp$/),
  ]);
  for (const file of look.files) expect(Buffer.from(await file.content()).includes(place)).toBe(false);
});

test.each([
  ['<circle cx="9" cy="9" r="8"/>', 'dark'],
  ['<circle cx="9" cy="9" r="8" fill="#fff"/>', 'light'],
  ['<circle cx="9" cy="9" r="8" fill="#e33"/>', undefined],
  ['<rect width="40" height="20"/>', undefined],
])('the logo %s has the tone %s', async (inside, tone) => {
  expect((await lookOf({ ...settings('logo: a.svg'), 'a.svg': drawing(inside) })).logo.tone).toBe(tone);
});

test.each(['![[a b.svg]]', '![[a b.svg|40]]', '![A seal](a b.svg)'])(
  'the logo may be written %s',
  async (typed) => {
    const look = await lookOf({ ...settings(`logo: ${typed}`), 'a b.svg': drawing('<circle r="8"/>') });
    expect(look.logo.src).toMatch(/a-b\.svg$/);
  },
);

describe('theme.css', () => {
  test.each([
    [':root { --paper: #12; }', '"#12" is not a colour'],
    [':root { --touch: light-dark(teal, taal); }', '"taal" is not a colour'],
    [':root { --structure: dark red; }', 'such as #8b0000'],
    ['# For the traitor\nh1 { color: red; }', '"#" hides nothing'],
  ])('%j would do nothing in a browser, and is refused', async (css, words) => {
    expect(await problemsOf({ 'theme.css': css })).toEqual([expect.stringContaining(words)]);
  });

  const published = async (css: string, others = {}) => {
    const { files } = await lookOf({ 'theme.css': css, ...others });
    return { css: String(await files[0].content()).replace('@charset "utf-8";', ''), files: files.slice(1) };
  };

  test('loses its comments, wherever they are, and keeps its strings', async () => {
    const typed =
      '\ufeff/*! x */\r\n@media/* x */ print { a/* x */:hover , b { color /* x */ : red/* x */ !important /* x */; --a: 1/* x */; content: "/* é // */"; margin: 0 } }';
    expect((await published(typed)).css).toBe(
      '@media print{a:hover , b{color:red !important;--a:1;content:"/* é // */";margin:0}}',
    );
  });

  test('has its pictures and fonts published', async () => {
    const { css, files } = await published(
      `body { --a: URL( 'Old%20Paper.JPG?v=1' ); background: image-set("old paper.jpg" 1x); filter: url(#blur) }
       @font-face { font-family: Runes; src: url(fonts/runes.woff2) } :root { --serif: Runes }`,
      { 'old paper.jpg': await photograph().jpeg().toBuffer(), 'fonts/runes.woff2': 'wOF2' },
    );
    const [paper, , font] = files.map(({ address }) => `../..${address}`);
    expect(css).toBe(
      `body{--a:URL( '${paper}' );background:image-set("${paper}" 1x);filter:url(#blur)}` +
        `@font-face{font-family:Runes;src:url(${font});font-display:optional}:root{--serif:Runes;--italic:var(--serif)}`,
    );
    expect(Buffer.from(await files[0].content()).includes(place)).toBe(false);
  });

  test('has a picture that is written out in it cleaned', async () => {
    const picture = (await photograph().jpeg().toBuffer()).toString('base64');
    const { css } = await published(`a { background: url(data:image/jpeg;base64,${picture}) }`);
    const bytes = Buffer.from(/base64,([^)]+)/.exec(css)[1], 'base64');
    expect([bytes.length > 100, bytes.includes(place)]).toEqual([true, false]);
  });

  test.each([
    ['a { color: red', '2:1', 'never closed'],
    ['a { color: red } }', '2:18', 'closes nothing'],
    ['a { color: red\n margin: 0 }', '2:15', 'semicolon is missing'],
    [':root { --paper: red\n --text: blue }', '2:9', 'semicolon is missing'],
    ['/* the butler did it', '2:1', 'comment is never closed'],
    ['// the butler did it\na { color: red }', '2:1', 'hides nothing'],
    ['<Secret>a { color: red }', '2:1', 'hides nothing'],
    ['--paper: red;', '2:1', 'outside any rule'],
    ['@import url(https://example.org/font.css);', '2:1', 'another stylesheet'],
    ['a { background: url(https://example.org/a.png) }', '2:5', 'another site'],
    ['a { background: url(../../a.png) }', '2:5', 'outside the content folder'],
    ['a { background: url(lore/plot.md) }', '2:5', 'may hold secrets'],
    ['a { background: url(campaign.yaml) }', '2:5', 'may hold secrets'],
    ['a { background: url(notes.txt) }', '2:5', 'neither a picture nor a font'],
    ['a { background: url(notes.ttf) }', '2:5', 'neither a picture nor a font'],
    ['a { background: url(secret/lair.svg) }', '2:5', 'for the GM alone'],
  ])('%j is a problem at %s', async (css, at, words) => {
    const others = {
      'lore/plot.md': '---\nsecret: yes\n---\n',
      'notes.txt': 'x',
      'notes.ttf': 'x',
      'secret/lair.svg': drawing(),
    };
    expect(await problemsOf({ 'theme.css': `\n${css}`, ...others })).toEqual([
      expect.stringMatching(new RegExp(`^content/theme.css:${at} .*${words}`)),
    ]);
  });

  test('wins by day, and its colours for the day leave the night legible', async () => {
    const { palettes, stylesheet } = await lookOf({
      ...settings('accent: teal'),
      'theme.css': ':root { --paper: ivory; --text: #123; --touch: navy }',
    });
    expect(palettes.day).toMatchObject({ paper: '#fffff0', text: '#112233', touch: '#000080' });
    expect(palettes.night.paper).toBe(themes.gazette.night.paper);
    expect(Object.values(palettes).flatMap(faintInks)).toEqual([]);
    expect(stylesheet).toBeUndefined();
  });

  test.each([
    ':root { --paper: light-dark(#fff, rgb(0, 0, 34)) }',
    '@media (prefers-color-scheme: dark) { :root { --paper: #002 } }',
    ":root[data-theme='night'] { --paper: #002 }",
  ])('%s sets the night’s paper', async (css) => {
    expect((await lookOf({ 'theme.css': css })).palettes.night.paper).toBe('#000022');
  });

  test.each(['#001a0a', '#777777', '#c8a165', '#e02020'])(
    'with %s paper, the other inks and print stay legible',
    async (paper) => {
      const {
        day,
        night,
        print = day,
      } = (await lookOf({ 'theme.css': `html { --paper: ${paper} }` })).palettes;
      const { paper: kept, ...inks } = day;
      expect(kept).toBe(paper);
      for (const ink of Object.values(inks)) expect(wcagContrast(ink, paper)).toBeGreaterThanOrEqual(4.5);
      expect(wcagContrast(night.text, night.paper)).toBeGreaterThanOrEqual(4.5);
      expect(faintInks({ ...print, paper: '#ffffff' })).toEqual([]);
    },
  );
});
