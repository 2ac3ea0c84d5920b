import type { Info, State } from 'mdast-util-to-markdown';
import { readTag } from '../../campaign/dialect/tags.ts';

const bareAddress = /((?<![\p{L}\d])(?:https?:\/\/|www\.)[\w.~:/?#@!$&+,;=%-]*[\w/])/u;
const commentOpener = /(?=%)(?<=%)|(?=! ?[-–—])(?<=(?:<|&lt;) ?)|(?=\/\\?[*_])(?<=\{\s{0,40})/g;
/** No backslash stops these from being read as tags, so an unseen joiner is put after the bracket. */
const privacyTag = /<(?=\s{0,3}\/?\s{0,3}(?:secret|public)\b)/gi;
const mayBeMarkup = /[^\p{L}\p{N} ,.;'"‘’“”?/()+–—-]/u;

/**
 * Text escaped only as far as our dialect needs, so that `2*PC`, `[sic]` and `D&D` are left as a person types them. A word
 * such as `<Rank>` is too, unless the page shows a closing tag, which could make a tag of it.
 */
export function writeProse(value: string, state: State, info: Info, hasClosingTags: boolean): string {
  // Most text needs no escape, and asking the writer takes far longer than this.
  const isClearAtEdges =
    (/^\p{L}/u.test(value) || !/[\n\]<{;]/.test(info.before)) &&
    !(value.endsWith(' ') && info.after.includes('\n'));
  if (isClearAtEdges && !mayBeMarkup.test(value)) return value;

  const isLabel = state.stack.includes('label');
  const parts = value.split(bareAddress);
  const written = parts.map((part, at) => {
    if (at % 2 === 1 && !isLabel) return part.replace(/%(?=%)/g, '%25');
    const around = { before: parts[at - 1]?.at(-1) ?? info.before, after: parts[at + 1]?.[0] ?? info.after };
    const couldLink =
      isLabel || /\[[[^!]|\][[(:]|^\[[ xX]?\]|\[$/.test(part + around.after.trim()) || around.before === '!';
    return state
      .safe(part, { ...info, ...around })
      .replace(/\\(.)/gs, (escaped, mark: string, offset: number, whole: string) =>
        !(mark === '<' && hasClosingTags) &&
        isHarmless(mark, whole[offset - 1] ?? '', whole.slice(offset + 2, offset + 40), couldLink)
          ? mark
          : escaped,
      );
  });
  const text = written.join('').replace(commentOpener, '\\').replace(privacyTag, '<\u2060');
  // These would make the line a footnote, or look like a table's row.
  return /^(?:\]:|\n\|)/.test(info.before.slice(-1) + text.charAt(0)) ? `\\${text}` : text;
}

function isHarmless(mark: string, before: string, after: string, couldLink: boolean): boolean {
  const isSpaced = before === ' ' && after.startsWith(' ');
  const isInWord = /[\p{L}\d]/u.test(before) && /^[\p{L}\d]/u.test(after);
  switch (mark) {
    case '*':
      return isSpaced || (/[\p{L}\d)%]/u.test(before) && /^[\p{L}\d(]/u.test(after));
    case '_':
      return isSpaced || isInWord;
    case '~':
      return before !== '~' && /^[^\\~]/.test(after);
    case '[':
      return !couldLink;
    case '&':
      return !/^#?\w+;/.test(after);
    case '<': {
      const tag = /^\p{L}[\p{L} ]*>/u.exec(after)?.[0];
      return !!tag && !readTag(`<${tag}`, 0);
    }
    case '@':
      return true;
    default:
      return (mark === '.' && /w/i.test(before)) || (mark === ':' && /[ps]/.test(before));
  }
}

/** Code and wikilinks have no escapes, so an unseen joiner keeps what would open a comment from doing so. */
export function withoutCommentStarts(value: string): string {
  return value.replace(commentOpener, '\u2060').replace(privacyTag, '<\u2060');
}

/** Writes a `%%` comment that nothing within can close. In a table or heading it is kept to one line and cell. */
export function writeComment(value: string, isOneLine: boolean): string {
  const safe = value.replace(/%(?=%)/g, '% ');
  const inner = isOneLine ? safe.replace(/\s+/g, ' ').replaceAll('|', '¦') : safe;
  return inner.trim().includes('\n')
    ? `%%\n${inner.replace(/^\s*\n|^ /, '').trimEnd()}\n%%`
    : `%% ${inner.trim()} %%`;
}
