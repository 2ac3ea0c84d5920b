import { slug } from '../../base/slug.ts';
import { nameOfFile } from '../../campaign/page-name.ts';
import type { SourcePage } from '../../campaign/page.ts';
import { withDraftLine } from '../draft-line.ts';
import { changePage } from '../forms/change.ts';
import { blank, withChange, type FormValue } from '../forms/form-value.ts';

/** What a renaming means for one page's fields. */
interface FieldChanges {
  /** Set if it gets the new title. */
  titles?: { old: string; new: string };
  /** Whether it was secret by its old name alone. */
  isKeptSecret: boolean;
  /** The renamed page's new id, and those of this page's fields that name that page. */
  id: string;
  naming: string[];
  /** Whether this page is the one that gets that id, and whether its old address is to lead to the new. */
  isMoved: boolean;
  redirects: boolean;
}

export function withRenamedFields(page: SourcePage, text: string, changes: FieldChanges): string {
  const { titles, isKeptSecret, id, naming, isMoved, redirects } = changes;
  const words: Record<string, string> = {};
  if (titles) words['title'] = titles.new;
  if (isKeptSecret) words['secret'] = 'yes';
  for (const field of naming) words[field] = id;
  // Its title may be its file's name.
  if (isMoved && page.fields.title === nameOfFile(page.file)) words['title'] ??= page.fields.title;
  // An issue's number is its id unless it says otherwise, and places it in its series.
  const losesNumber = page.kind === 'issue' && !page.fields.number && !/^\d/.test(id);
  if (isMoved && losesNumber && (redirects || /\d/.test(page.id))) words['number'] = page.id;
  if (!isMoved && Object.keys(words).length === 0) return text;

  const changed = changePage(page, page.isNote ? withDraftLine(text, 'yes') : text, (value) =>
    Object.entries(words).reduce(
      (sofar, [field, text]) => withChange(sofar, [field], { text }),
      isMoved ? withFormerId(value, id, redirects ? page.id : undefined) : value,
    ),
  );
  return titles ? withNewHeading(changed, titles) : changed;
}

function withFormerId(fields: FormValue, id: string, former: string | undefined): FormValue {
  const { items } = fields.fields['formerly']!;
  const kept = items.filter(({ text }) => slug(text) !== id);
  if (!former && kept.length === items.length) return fields;
  return withChange(fields, ['formerly'], {
    items: former ? [...kept, { ...blank, text: former, changed: true }] : kept,
  });
}

/** A first heading that repeats the title is not printed, and would be if it kept the old one. */
function withNewHeading(text: string, titles: { old: string; new: string }): string {
  const firstHeading = /(?<=[\r\n](?:-{3,}|\.{3})\s*[\r\n])(?:(#[ \t]+)(.+)|(.+)(?=\r?\n=+\s))/;
  return text.replace(firstHeading, (whole, mark = '', words?: string, underlined?: string) =>
    slug(words ?? underlined!) === slug(titles.old) ? mark + titles.new : whole,
  );
}
