import { posix } from 'node:path';
import { isMap, isScalar, isSeq, parseDocument } from 'yaml';
import { kinds, type PageKind } from '../base/kinds.ts';
import { slug } from '../base/slug.ts';
import { judgeTag } from '../language/privacy/index.ts';
import { withoutPublicTags } from './field-signs.ts';
import { startOf } from './files.ts';
import { schemas } from './front-matter.ts';
import type { SourcePage } from './page.ts';
import { problem, type Problem } from '../base/problems.ts';
import { applySigns } from './private-page.ts';
import { readYaml } from './yaml.ts';

export const pageExtension = /\.mdx?$/i;

const frontMatter = /^(\s*-{3,}[^\S\n]*\n)((?:.*\n)*?)(?:-{3,}|\.\.\.)[^\S\n]*(?:\n|$)/;

const moreFields = /^(?:\s*---\n)?(?:[a-z]\w*: .*\n)+---/;

/** A line of words with something in it that YAML might take for its own. */
const riskyLine =
  /^((?:title|summary|description|notice|change|author|category|series|game ?date): +)([^\p{L}\d\s|>].*|.*:(?: .*)?)$/gimu;

export function idOf(file: string): string {
  return slug(posix.basename(file).replace(pageExtension, ''));
}

/** Quotes what can only be words, as in `title: Part 2: The Thaw`, unless another field may have run into it. */
export function quoteWords(yaml: string): string {
  return yaml.replace(/\u00A0/g, ' ').replace(riskyLine, (line, key: string, words: string) => {
    const { errors, warnings, contents } = parseDocument(line, { schema: 'failsafe' });
    const value = isMap(contents) ? contents.items[0]?.value : undefined;
    const fits = isScalar(value) || (isSeq(value) && /^(author|series)/i.test(key));
    const readsWell = errors.length + warnings.length === 0 && fits && !value.anchor && !value.tag;
    const doubtful = /\b(draft|secret)\s*:|\s#|^#/i.test(words) || /^"[^"]*$|^'[^']*$/.test(words);
    return readsWell || doubtful ? line : key + JSON.stringify(words.trim());
  });
}

/** Obsidian's users write `tags: #npc #private`, which YAML would take for a comment. */
function withoutHashes(yaml: string): string {
  return yaml.replace(/^tags[^\S\n]*:.*(?:\n(?:[ \t]|-).*)*/gim, (field) =>
    field
      .replace(/\] +#(\p{L}\S*) *$/u, (typed, tag: string) =>
        judgeTag(tag) === 'plain' ? `, ${tag}]` : typed,
      )
      .replace(/(?<=[\p{L}\p{N}]) +#(?=\p{L})/gu, ', ')
      .replace(/(?<=[,[:-] *|\n *)#(?=\p{L})/gu, ''),
  );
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
    placeOf: (field: string) => read.placeOf([field]),
  } as SourcePage;

  if (read.value) problems.push(...applySigns(page, vouched, read.placeOf));
  return { page, problems };
}
