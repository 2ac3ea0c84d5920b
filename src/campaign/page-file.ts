import { posix } from 'node:path';
import { kinds, type PageKind } from '../base/kinds.ts';
import { slug } from '../base/slug.ts';
import { withoutPublicTags } from './field-signs.ts';
import { startOf } from './files.ts';
import { schemas } from './front-matter.ts';
import type { SourcePage } from './page.ts';
import { problem, type Problem } from '../base/problems.ts';
import { applySigns } from './private-page.ts';
import { frontMatter, quoteWords, withoutHashes } from './typed-yaml.ts';
import { readYaml } from './yaml.ts';

export const pageExtension = /\.mdx?$/i;

const moreFields = /^(?:\s*---\n)?(?:[a-z]\w*: .*\n)+---/;

export function idOf(file: string): string {
  return slug(posix.basename(file).replace(pageExtension, ''));
}

/**
 * Reads a page's front matter. When that has problems the page is still returned, with whatever could be read,
 * so that its text is checked in the same run and links to it aren't reported too.
 */
export function readPage(
  kind: PageKind,
  file: string,
  text: string,
): { page: SourcePage; problems: Problem[] } {
  const [schema, { subject }] = [schemas[kind], kinds[kind]];
  const [whole = '', opening = '', written = ''] = frontMatter.exec(text) ?? [];
  const place = { file, line: opening.split('\n').length, column: 1 };
  const { yaml: bare, vouched } = withoutPublicTags(written);
  const yaml = quoteWords(withoutHashes(bare));
  const read = readYaml({ text: yaml, place }, schema, subject);

  const fix = 'Start the file with three lines: `---`, then `title: Its title`, then `---` again.';
  const problems: Problem[] = whole
    ? [...read.problems]
    : [problem(startOf(file), 'This page has no front matter, or it is never closed.', fix)];

  if (whole && moreFields.test(text.slice(whole.length, whole.length + 1000))) {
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
    return (
      readYaml({ text: sound.join('\n'), place }, schema, subject).value ?? schema.parse({ title: file })
    );
  };
  const page = {
    kind,
    id,
    file,
    text,
    bodyStart: whole.length,
    fields: read.value ?? salvage(),
    placeOf: (...path) => read.placeOf(path),
  } as SourcePage;

  if (read.value) problems.push(...applySigns(page, vouched, read.placeOf));
  return { page, problems };
}
