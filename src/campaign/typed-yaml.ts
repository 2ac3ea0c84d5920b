// YAML as people type it, made fit for the parser. Every line stays where it is. This runs in the desk's browser too.
import { isMap, isScalar, isSeq, parseDocument } from 'yaml';
import { judgeTag } from '../language/privacy/index.ts';
import { quotePassages } from './facts/typed.ts';

/** A page's opening line, and its fields. */
export const frontMatter = /^(\s*-{3,}[^\S\n]*\n)((?:.*\n)*?)(?:-{3,}|\.\.\.)[^\S\n]*(?:\n|$)/;

/** A line of words with something in it that YAML might take for its own. */
const riskyLine =
  /^((?:title|summary|description|notice|change|author|category|series|game ?date): +)([^\p{L}\d\s|>].*|.*:(?: .*)?)$/gimu;

/** A colour's code, which YAML would take for a comment. */
const colourCode = /^(accent[ \t]*):[ \t]*(#\w+);?(?=[ \t]*$|[ \t]+#)/gim;

/** A setting's picture as a page would show it, whose `!` YAML would take for its own. */
const shownPicture =
  /^((?:logo|banner)[ \t]*:[ \t]*)!(?:\[\[([^|\]\n]+)[^\]\n]*\]\]|\[[^\]\n]*\]\((.+)\))/gim;

/** A title such as `Issue #15`, whose number YAML would take for a comment. */
const numberedTitle = /^(title: +)(?!.*\b(?:draft|secret)\s*:)([\p{L}\d][^#\n]* #\d[^#\n]*)$/gimu;

/** The setting `words`, with the lines under it. */
const wordsSetting = /^words[^\S\n]*:[^\S\n]*(?:\n(?:[ #].*)?)*/gim;

const wordsEntry = /^( +)("(?:[^"\\\n]|\\.)*"|'(?:[^'\n]|'')*'|[^\s"'#].*?)(:(?: +|$))(.*)/gm;

const quote = (words: string): string => JSON.stringify(words.trim());

/** A wording may start with a placeholder, whose brace YAML would take for its own. */
function quoteWordings(setting: string): string {
  const safe = (wording: string): string => (/^\{\w+\}/.test(wording) ? quote(wording) : wording);
  return setting.replace(
    wordsEntry,
    (_, margin, ours, colon, theirs) => margin + safe(ours) + colon + safe(theirs),
  );
}

/** Quotes what can only be words, as in `title: Part 2: The Thaw`, unless another field may have run into it. */
export function quoteWords(yaml: string): string {
  const settled = yaml
    .replace(/\u00A0/g, ' ')
    .replace(numberedTitle, (_, key: string, words: string) => key + quote(words))
    .replace(wordsSetting, quoteWordings)
    .replace(colourCode, '$1: "$2"')
    .replace(shownPicture, '$1"$2$3"');
  return quotePassages(settled).replace(riskyLine, (line, key: string, words: string) => {
    const { errors, warnings, contents } = parseDocument(line, { schema: 'failsafe' });
    const value = isMap(contents) ? contents.items[0]?.value : undefined;
    const fits = isScalar(value) || (isSeq(value) && /^(author|series)/i.test(key));
    const readsWell = errors.length + warnings.length === 0 && fits && !value.anchor && !value.tag;
    const doubtful = /\b(draft|secret)\s*:|\s#|^#/i.test(words) || /^"[^"]*$|^'[^']*$/.test(words);
    return readsWell || doubtful ? line : key + quote(words);
  });
}

/** Obsidian's users write `tags: #npc #private`, which YAML would take for a comment. */
export function withoutHashes(yaml: string): string {
  return yaml.replace(/^tags[^\S\n]*:.*(?:\n(?:[ \t]|-).*)*/gim, (field) =>
    field
      .replace(/\] +#(\p{L}\S*) *$/u, (typed, tag: string) =>
        judgeTag(tag) === 'plain' ? `, ${tag}]` : typed,
      )
      .replace(/(?<=[\p{L}\p{N}]) +#(?=\p{L})/gu, ', ')
      .replace(/(?<=[,[:-] *|\n *)#(?=\p{L})/gu, ''),
  );
}
