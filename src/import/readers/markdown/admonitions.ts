import { calloutKinds } from '../../../campaign/dialect/callouts.ts';
import { attributesFor, tagLine } from './rewriter.ts';

/** MkDocs' `!!! note "Title"`, `??? note` or `=== "Tab"`, with the indented lines under it. */
const indented =
  /^([ \t>]{0,80})(?:!!!|\?\?\?\+?|===[!+]?(?= "))(?= ?[\w"]) ?([\w -]{0,80})(?:"(.*)")?[ \t]*$((?:(?:\n[ \t>]*$)*\n\1(?: {2}|\t).*)*)/gm;

/** Docusaurus' and VuePress' `:::tip[Title]` or `::: tip Title`, Pandoc's `::: {.tip}`, or the `:::` that ends one. */
const fenced = /^([ \t>]{0,80}):{3,} *(?:(\{[^{}\n]*\}|[\w-]+)(?:\[(.*)\])?(\{[^{}\n]*\})?(.*))?$/gm;

/** Makes callouts of the admonitions of MkDocs, Docusaurus and their like. */
export function rewriteAdmonitions(text: string): string {
  let depth = 0;
  return rewriteIndented(text).replace(fenced, (line, margin, type, title, attributes = '', rest = '') => {
    if (!type) return depth > 0 ? (depth--, tagLine(margin, '/blockquote')) : line;
    const [words = '', closing] = rest.split(/\s:{3,}\s*$/);
    const opened = opening(
      margin,
      `${type} ${attributes}`,
      title ?? /title="(.*)"/.exec(attributes)?.[1] ?? words,
    );
    if (closing !== undefined) return `${opened}\n${tagLine(margin, '/blockquote')}`;
    depth++;
    return opened;
  });
}

function rewriteIndented(text: string): string {
  return text.replace(
    indented,
    (whole, margin: string, types: string, title: string | undefined, body: string) => {
      const [type = '', ...more] = types.trim().split(' ');
      if (!body.trim() && title === undefined && !calloutKinds.includes(type)) return whole;
      const inner = body.replace(new RegExp(`^${margin}(?: {1,4}|\t)`, 'gm'), margin);
      const words = title ?? more.join(' ').replace(/^inline(?: end)?$/, '');
      return `${opening(margin, types, words)}${rewriteIndented(inner)}\n${tagLine(margin, '/blockquote')}`;
    },
  );
}

/** A type of its author's own making becomes a note with that name for a title. */
function opening(margin: string, types: string, title: string): string {
  const type = /[\w-]+/.exec(types)?.[0] ?? 'note';
  const kind = calloutKinds.find((each) => each === type.toLowerCase());
  const words = title.trim() || (kind ? '' : type.replace(/^./, (first) => first.toUpperCase()));
  const tag = tagLine(margin, `blockquote ${attributesFor(types)}`);
  return `${tag}\n${margin}[!${kind ?? 'note'}] ${words}\n${margin.trimEnd()}`;
}
