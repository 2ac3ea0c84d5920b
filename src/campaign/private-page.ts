import type { FieldPath } from './fields.ts';
import { problem, type Place, type Problem } from '../base/problems.ts';
import { slug } from '../base/slug.ts';
import {
  judgeField,
  judgeHeading,
  judgeTag,
  privateNameIn,
  saysSecret,
  withoutPrivateEnding,
  type Verdict,
} from '../language/privacy/index.ts';
import { findHidden, type Hidden } from './dialect/hidden.ts';
import { Scan, rangeOf, within } from './dialect/signs/scan.ts';
import { signsInFields, withoutVouched } from './field-signs.ts';
import { startOf } from './files.ts';
import { nameOfFile } from './page-name.ts';
import type { SourcePage } from './page.ts';

/** Something about a page that says, or may say, that all of it is for the GM. */
export interface PageSign {
  verdict: Verdict;
  /** Such as `the tag "private"`. */
  what: string;
  place: Place;
}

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

const tagOrField =
  /(?<=^|[\s,]|%%)(?<!\]: )#(?<tag>\p{L}[\p{L}\p{N}_/-]{0,80})|(?<=^|[[(*] ?|- )(?<key>\p{L}[\p{L} _-]{0,30})\*{0,2}:: *(?<value>[^\n\])%]{0,80})/gmu;

function judge({ groups }: RegExpExecArray): Verdict {
  const { tag, key = '', value } = groups!;
  if (tag) return judgeTag(tag);
  // "Secret:: he lies" is a label, which hides only its own text.
  return judgeField(key, value) === 'plain' ? 'plain' : 'innocent';
}

/** Within a sentence, "#spoilers" may be a channel of the group's chat. */
function isInSentence(text: string, { start, end }: { start: number; end: number }): boolean {
  const [before, after] = [text.slice(Math.max(0, start - 20), start), text.slice(end, end + 20)];
  return (
    /(?<![#\p{L}/-])\p{L}+ $/u.test(before) &&
    (/^(?:[.,!?)]| +\p{L})/u.test(after) || /\b(?:in|to|on|at) $/.test(before))
  );
}

function signsInText({ text, file, bodyStart }: PageText): PageSign[] {
  if (!/#\p{L}|::/u.test(text)) return [];
  const found = [...text.matchAll(tagOrField)].filter(
    (match) => match.index >= bodyStart && judge(match) !== 'innocent',
  );
  if (found.length === 0) return [];

  // A tag in a secret is that secret's, but a comment that starts with one only keeps it out of sight.
  const holdsTags = ({ kind, innerStart }: Hidden): boolean =>
    kind === 'comment' && /^\s*(?:#\p{L}|[\w-]+::)/u.test(text.slice(innerStart, innerStart + 50));
  const isHidden = within(findHidden(text, bodyStart, () => undefined).filter((span) => !holdsTags(span)));
  const isPublic = within(
    Array.from(text.matchAll(/<public>[^]*?(?:<\/public>|$)/gi), (match) => rangeOf(match)),
  );
  const scan = new Scan(text, text, 0, isPublic);
  return found
    .filter(({ index }) => !isHidden(index) && !isPublic(index) && !scan.isCode(index))
    .map((match) => {
      const index = scan.indexAt(match.index);
      return {
        verdict: match.groups!['tag'] && isInSentence(text, rangeOf(match)) ? 'doubtful' : judge(match),
        what: `"${match[0].trim()}"`,
        place: { file, line: index + 1, column: match.index - scan.lines[index]!.start + 1 },
      };
    });
}
