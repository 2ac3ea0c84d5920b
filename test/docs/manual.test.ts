import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, posix } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { kinds } from '../../src/base/kinds.ts';
import { configSchema } from '../../src/campaign/config.ts';
import { schemas } from '../../src/campaign/front-matter.ts';
import { makeProgram } from '../../src/cli/program.ts';
import { at, found, pages, prose } from './support.ts';

/** As GitHub makes them. */
const anchorsIn = (file: string) =>
  found(prose(file), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function linksIn(file: string) {
  return found(prose(file).replace(/`[^`]*`/g, ''), /(?:\]\(|src=")([^)"]+)/g)
    .filter((link) => !link.startsWith('https://'))
    .map((link) => {
      const [path, anchor] = link.split('#');
      return { link, anchor, target: path ? posix.join(posix.dirname(file), path) : file };
    });
}

test.each(['README.md', 'CHANGELOG.md', ...pages])('every link in %s leads somewhere', (file) => {
  const broken = linksIn(file).filter(
    ({ target, anchor }) => !existsSync(at(target)) || (anchor && !anchorsIn(target).includes(anchor)),
  );
  expect(broken.map(({ link }) => link)).toEqual([]);
});

test('the README leads to every page of the manual', () => {
  expect(linksIn('README.md').map(({ target }) => target)).toEqual(expect.arrayContaining(pages));
});

test('every picture in docs/ is shown, with words for those who cannot see it', () => {
  const shown = ['README.md', ...pages].flatMap((file) =>
    found(prose(file), /([\w-]+\.webp)"[^>]* alt="[^"]/g),
  );
  const kept = readdirSync(at('docs'), { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.webp'),
  );
  expect(new Set(shown)).toEqual(new Set(kept.map((name) => basename(name))));
});

/** The program, and the journeys that press buttons whose words it puts together. */
const source = ['src', 'test/browser']
  .flatMap((folder) => readdirSync(at(folder), { recursive: true }).map((name) => `${folder}/${name}`))
  .filter((file) => /\.(tsx?|astro)$/.test(file))
  .map((file) => readFileSync(at(file), 'utf8'))
  .join();

test.each(pages.filter((file) => !/architecture|performance|accuracy/.test(file)))(
  'every button and label that %s names is in the program',
  (file) => {
    // Bold words that end in a stop open a paragraph.
    const labels = found(prose(file).replace(/`[^`]*`/g, ''), /\*\*([^*]+)\*\*/g).filter(
      (words) => !/[.,:]$/.test(words),
    );
    const made = Object.values(kinds).map(({ noun }) => `New ${noun}`);
    const lost = labels
      .map((words) => words.replace(/\s+/g, ' '))
      .filter((label) => !source.includes(label) && !made.includes(label));
    expect(lost).toEqual([]);
  },
);

/** The cells of the table rows under one heading of the reference. */
function rowsUnder(heading: string) {
  const section = prose('docs/reference.md')
    .split(/^#+ /m)
    .find((text) => text.startsWith(`${heading}\n`))!;
  return found(section, /^\|(.*`.*)\|$/gm).map((row) => row.split('|'));
}

const namesIn = (cell: string) => found(cell, /`(\w+)/g);

test('the reference has every command and option, and no other', async () => {
  const { commands } = await makeProgram();
  expect(new Set(rowsUnder('Commands').flatMap(([usage]) => namesIn(usage)))).toEqual(
    new Set(commands.map((command) => command.name())),
  );

  const listed = rowsUnder('Options').flatMap(([names, options]) =>
    namesIn(names).flatMap((name) => found(options, /(--[\w-]+)/g).map((option) => `${name} ${option}`)),
  );
  const real = commands.flatMap((command) =>
    command.options.filter(({ long }) => long !== '--root').map(({ long }) => `${command.name()} ${long}`),
  );
  expect(new Set(listed)).toEqual(new Set(real));
});

/** Nested ones too. */
function fieldsOf(schema: z.ZodType) {
  const names: string[] = [];
  z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    override: ({ jsonSchema }) => void names.push(...Object.keys(jsonSchema.properties ?? {})),
  });
  return names;
}

test('the reference has every field of a page, and no other', () => {
  expect(new Set(rowsUnder('Fields').flatMap(([, names]) => namesIn(names)))).toEqual(
    new Set(Object.values(schemas).flatMap(fieldsOf)),
  );
});

test('the reference has every setting, and no other', () => {
  // Only the table of what settings hold within them has three columns, all of them names.
  const cells = rowsUnder('Settings').flatMap((row) => (row.length === 3 ? row : row[0]));
  expect(new Set(cells.flatMap(namesIn))).toEqual(new Set(fieldsOf(configSchema)));
});
