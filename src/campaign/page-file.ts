import { kinds, type PageKind } from '../base/kinds.ts';
import { slug } from '../base/slug.ts';
import { idleLabels, unindentedFact } from './facts/slips.ts';
import { withoutPublicTags } from './field-signs.ts';
import { knownKeys } from './fields.ts';
import { startOf } from './files.ts';
import { schemas } from './front-matter.ts';
import { nameOfFile } from './page-name.ts';
import type { SourcePage } from './page.ts';
import { problem, type Problem } from '../base/problems.ts';
import { applySigns } from './private-page.ts';
import { sortProperties } from './properties.ts';
import { frontMatter, quoteWords, withoutHashes } from './typed-yaml.ts';
import { readYaml } from './yaml.ts';

const moreFields = /^(?:\s*---\n)?(?:[a-z]\w*: .*\n)+---/;

/** Our fields near the top of a file that has no front matter, or never closes it. */
const looseFields = /^(?:title|draft|secret) *:/im;

export function idOf(file: string): string {
  return slug(nameOfFile(file));
}

/**
 * Reads a page's front matter. When that has problems the page is still returned, with whatever could be read,
 * so that its text is checked in the same run and links to it aren't reported too. A note with none of our fields is
 * a draft, unless it `isReleased`.
 */
export function readPage(
  kind: PageKind,
  file: string,
  text: string,
  isReleased = false,
): { page: SourcePage; problems: Problem[] } {
  const [schema, { subject }] = [schemas[kind], kinds[kind]];
  const [whole = '', opening = '', written = ''] = frontMatter.exec(text) ?? [];
  const place = { file, line: opening.split('\n').length, column: 1 };
  const { yaml: bare, vouched } = withoutPublicTags(written);
  // Obsidian opens no .mdx file, so an unknown field there is a mistake.
  const properties = sortProperties(
    quoteWords(withoutHashes(bare)),
    knownKeys.get(schema)!,
    /x$/i.test(file),
  );
  const { yaml } = properties;
  const read = readYaml({ text: yaml, place }, schema, subject);

  const fix = 'Start the file with three lines: `---`, then `title: Its title`, then `---` again.';
  const isUnclosed = !whole && looseFields.test(text.slice(0, 500));
  const slips = new Set(properties.slips.map((line) => place.line + line));
  const problems: Problem[] = isUnclosed
    ? [problem(startOf(file), 'This page has no front matter, or it is never closed.', fix)]
    : read.problems.map((each) => (slips.has(each.line) ? { ...each, grave: true } : each));

  const hasFieldsBelow = whole && moreFields.test(text.slice(whole.length, whole.length + 1000));
  if (hasFieldsBelow) {
    const below = { file, line: whole.split('\n').length, column: 1 };
    const remedy = 'Keep all the fields between one pair of --- lines.';
    problems.push(problem(below, 'These fields are below the front matter, and would be printed.', remedy));
  }

  const id = idOf(file);
  if (!id) {
    problems.push(
      problem(startOf(file), 'This file name has no letter or digit to make an id of.', 'Rename it.'),
    );
  }

  const salvage = (): SourcePage['fields'] => {
    const faulty = new Set(problems.map(({ line }) => line - place.line));
    const sound = yaml.split('\n').filter((_line, index) => !faulty.has(index));
    return readYaml({ text: sound.join('\n'), place }, schema, subject).value ?? schema.parse({});
  };
  const page = {
    kind,
    id: id || 'untitled',
    file,
    text,
    bodyStart: whole.length,
    fields: read.value ?? salvage(),
    isNote: !(properties.hasFields || isUnclosed || hasFieldsBelow || isReleased),
    placeOf: (...path) => read.placeOf(path),
  } as SourcePage;
  page.fields.title ||= nameOfFile(file);
  page.fields.draft ||= page.isNote || properties.saysDraft;

  const flags = properties.flags.map(({ verdict, name, line }) => ({
    verdict,
    what: `its property "${name}"`,
    place: { ...place, line: place.line + line },
  }));
  const doubts = applySigns(page, vouched, read.placeOf, flags);
  if (read.value) problems.push(...doubts);
  if (read.value && !page.fields.secret)
    problems.push(...idleLabels(yaml, place), ...unindentedFact(bare, knownKeys.get(schema)!, place));
  return { page, problems };
}
