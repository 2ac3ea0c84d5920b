import type { FieldPath } from './fields.ts';
import { problem, type Place, type Problem } from '../base/problems.ts';
import { slug } from '../base/slug.ts';
import {
  judgeField,
  judgeHeading,
  privateNameIn,
  saysSecret,
  withoutPrivateEnding,
} from '../language/privacy/index.ts';
import { signsInFields, withoutVouched } from './field-signs.ts';
import { startOf } from './files.ts';
import { nameOfFile } from './page-name.ts';
import type { SourcePage } from './page.ts';
import { signsInText, type PageSign } from './private-tags.ts';

/**
 * Makes a page secret if something about it plainly says so, and returns the doubts about it and its fields.
 * `vouched` are the words of its fields that stood within `<Public>`, and `flags` are other programs' properties.
 */
export function applySigns(
  page: SourcePage,
  vouched: string[],
  placeOf: (path: FieldPath) => Place,
  flags: PageSign[],
): Problem[] {
  const { fields } = page;
  fields.secret ||= fields.public === false;
  const sign =
    fields.secret || fields.public
      ? undefined
      : privateSignOf(page, withoutVouched(fields.title, vouched), flags);
  if (sign?.verdict === 'plain') [fields.secret, page.privateSign] = [true, sign.what];

  const isWithheld = fields.secret || fields.draft;
  const isTitleJudged = fields.public || sign;
  const problems = signsInFields(fields, {
    placeOf,
    isWithheld,
    vouched: isTitleJudged ? [...vouched, fields.title] : vouched,
  });
  return sign && !isWithheld ? [doubtAbout(sign), ...problems] : problems;
}

type PageText = Pick<SourcePage, 'file' | 'text' | 'bodyStart' | 'placeOf'> & { fields: { tags: string[] } };

/** The surest sign in a page's folders, file name, title and tags, or in the tags and Dataview fields of its text. */
export function privateSignOf(page: PageText, title: string, flags: PageSign[] = []): PageSign | undefined {
  const name = privateNameIn(page.file.split('/').slice(2).join('/'));
  const signs: PageSign[] = [
    ...flags,
    ...page.fields.tags.map((tag) => ({
      verdict: judgeField('tags', tag),
      what: `the tag "${tag}"`,
      place: page.placeOf('tags'),
    })),
    ...(name ? [{ verdict: name.verdict, what: `the name "${name.name}"`, place: startOf(page.file) }] : []),
    {
      verdict: isMarkedName(page.file, title) ? 'doubtful' : 'innocent',
      what: `the name "${nameOfFile(page.file)}"`,
      place: startOf(page.file),
    },
    { verdict: judgeHeading(title), what: `the title "${title}"`, place: page.placeOf('title') },
    ...signsInText(page),
  ];
  return (
    signs.find(({ verdict }) => verdict === 'plain') ?? signs.find(({ verdict }) => verdict === 'doubtful')
  );
}

/** Whether a file such as `odo-secret.md` has a word that marks it, and is no part of its title as in "Passage secret". */
function isMarkedName(file: string, title: string): boolean {
  const name = nameOfFile(file);
  const [first = '', ...rest] = slug(name).split('-');
  if (saysSecret(first) && rest.length > 0 && rest.join('-') === slug(title)) return true;
  if (!withoutPrivateEnding(name)) return false;
  return title === name ? /[._-]\p{L}+$/u.test(name) : !slug(title).endsWith(slug(name));
}

/** Each page such as "Odo secrets" that lies beside its plain namesake, and would be published. */
export function privateTwins(pages: SourcePage[]): Problem[] {
  const ids = new Set(pages.map(({ id }) => id));
  return pages.flatMap(({ file, fields }) => {
    const name = nameOfFile(file);
    const twin = fields.secret || fields.draft || fields.public ? undefined : withoutPrivateEnding(name);
    const isTwin = twin !== undefined && !isMarkedName(file, fields.title) && ids.has(slug(twin));
    return isTwin ? doubtAbout({ what: `the name "${name}"`, place: startOf(file) }) : [];
  });
}

function doubtAbout({ what, place }: Omit<PageSign, 'verdict'>): Problem {
  const fix = 'To hide it, add "secret: yes" to its fields. To publish it, add "public: yes".';
  return problem(place, `This page may be for the GM alone, going by ${what}.`, fix);
}
