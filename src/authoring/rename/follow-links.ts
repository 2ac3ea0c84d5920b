import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { pageAddress } from '../../base/kinds.ts';
import { once } from '../../base/lazy.ts';
import { slug } from '../../base/slug.ts';
import { isReleasable } from '../../campaign/dialect/secret-terms.ts';
import { findSigns } from '../../campaign/dialect/signs/index.ts';
import { within } from '../../campaign/dialect/signs/scan.ts';
import { pageExtension } from '../../campaign/page-name.ts';
import type { SourcePage } from '../../campaign/page.ts';
import { printedAnchor } from '../../edition/links/anchors.ts';
import { fullId } from '../page-ids.ts';
import type { Destination, LinkReader, SavedText } from '../links/link-reader.ts';
import {
  findWrittenLinks,
  respellLinks,
  withPlainLineEnds,
  type WrittenLink,
} from '../links/written-links.ts';

/** A campaign before a page has its new title and file, and after, while no link has been changed yet. */
export interface Renaming {
  before: LinkReader;
  after: LinkReader;
  /** The page, or a rule's first version. */
  subject: SourcePage;
  titles: { old: string; new: string };
  /** A page of `before` as it is in `after`. */
  successorOf(page: SourcePage): SourcePage;
}

/** Marks that would end a link or a tag. */
const unfit = /[[\]|#"'“”<>{}/\\]/;

/** A page's file with every link leading where it did, by the new name if it used the old. */
export function followLinks(page: SourcePage, { saved, bodyStart }: SavedText, renaming: Renaming): string {
  const { before, after, subject, titles, successorOf } = renaming;
  const [from, renamed] = [successorOf(page), successorOf(subject)];
  const { withheld, issueOf, originalOf } = before.standing;
  const isAlwaysHidden = once(() =>
    within(
      findSigns(withPlainLineEnds(saved), bodyStart, () => {}).hidden.filter((span) => !isReleasable(span)),
    ),
  );
  /** Whether players can read this place only if they can read the page that is renamed. */
  const mayShowNewName = (at: number): boolean =>
    !withheld.has(subject) ||
    page.fields.secret ||
    [page, issueOf.get(page), originalOf.get(page)].includes(subject) ||
    isAlwaysHidden()(at);

  /** One step of a path, or a heading, by the new name if it is the old. */
  function respell(step: string, form: WrittenLink['form'], prefersId: boolean): string {
    const ending = /\.(?:mdx?|txt)$/i.exec(step)?.[0] ?? '';
    const words = step.slice(0, step.length - ending.length);
    const name = slug(form === 'url' ? unescape(words) : words);
    const [isId, isTitle] = [name === subject.id, name === slug(titles.old)];
    if (name === printedAnchor(subject.id)) return printedAnchor(renamed.id);
    if (isId && pageExtension.test(ending)) {
      const file = posix.basename(renamed.file);
      return renamed.file === subject.file ? step : form === 'url' ? encodeURIComponent(file) : file;
    }
    if (isId && (prefersId || !isTitle || (words === subject.id && words !== titles.old)))
      return renamed.id === subject.id ? step : renamed.id + ending;
    if (!isTitle || titles.new === titles.old) return step;
    return (unfit.test(titles.new) || prefersId ? renamed.id : titles.new) + ending;
  }

  function nameFor(link: WrittenLink, was: Destination): string {
    const { form, name } = link;
    const prefersId = !['wikilink', 'pin'].includes(form) || name.includes('/');
    const steps = name.split('/');
    const isConcerned = was.page === subject || was.address?.split('/').includes(subject.id);
    // A title may hold a slash, and a folder may share the page's name.
    const respelt = isConcerned
      ? [
          ...(form === 'url' ? [] : [respell(name, form, prefersId)]),
          ...steps
            .map((step, index) => steps.with(index, respell(step, form, prefersId)).join('/'))
            .reverse(),
        ]
      : [];
    const target = successorOf(was.page);
    const inFull =
      form === 'url' ? pageAddress(target) : ['wikilink', 'pin'].includes(form) ? fullId(target) : target.id;
    const leadsThere = (candidate: string): boolean => {
      const now = after.follow({ form, name: candidate }, from);
      return now?.page === target && Boolean(now.address) === Boolean(was.address);
    };
    // An issue's number reads better than its id, for as long as it keeps it.
    const isNumber = !prefersId && target.kind === 'issue' && slug(target.fields.number ?? '') === slug(name);
    return (
      [...(isNumber ? [name] : []), ...respelt.filter((each) => each !== name), name, inFull].find(
        leadsThere,
      ) ?? name
    );
  }

  /** A heading may be a page's own title, or that of a rule which an issue prints. */
  function headingFor(link: WrittenLink, name: string): string {
    const { form, heading } = link;
    const isLost =
      heading && before.follow(link, page, heading) && !after.follow({ form, name }, from, heading);
    if (!isLost) return heading;
    const respelt = respell(heading.slice(heading.lastIndexOf('#') + 1), form, false);
    return `#${form === 'url' || unfit.test(titles.new) ? slug(respelt === renamed.id ? titles.new : respelt) : respelt}`;
  }

  return respellLinks(saved, findWrittenLinks(saved, bodyStart), (link) => {
    const was = before.follow(link, page);
    if (!was) return undefined;
    const name = link.name && nameFor(link, was);
    const heading = headingFor(link, name);
    if (name === link.name && heading === link.heading) return undefined;
    const keepsWords =
      link.bar && link.name && (was.page !== subject || !mayShowNewName(link.at)) && name !== link.name;
    return name + heading + (keepsWords ? link.bar + link.name : '');
  });
}
