// A stat block's YAML, as people type it. This runs in the desk's browser too.
import { parseDocument, type Document } from 'yaml';

export const statblockFence = /^stat[-_ ]?blocks?\b/i;

/** The fields that give an entry, such as an attack, its name and its text. */
export const entryName = /^(?:name|title)$/i;
export const entryText = /^(?:desc|description|text)$/i;

/** Each of YAML's marks has a noncharacter that stands in for it where it is only text. */
const marks = '[]{},:#!*&`@%"\'|>?-';
const firstStandIn = 0xfddc;

function disguise(text: string, which: RegExp): string {
  return text.replace(which, (mark) => String.fromCharCode(firstStandIn + marks.indexOf(mark)));
}

/** A key or value of the parsed document, as it was typed. */
export function undisguise(value: unknown): string {
  return String(value ?? '').replace(
    /[\uFDDC-\uFDEF]/g,
    (each) => marks[each.charCodeAt(0) - firstStandIn] ?? '',
  );
}

const fieldLine = /^( *(?:- +)*(?:"[^"\n]*"|[^\s"'#[{][^:\n]{0,200}): +)(\S.*)$/gm;

/** A block of text, or quotes or brackets that are the whole value, on one line or several. */
const yamlsOwn =
  /^(?:[|>][-+\d]*|"(?:[^"\\]|\\.?)*"?|'(?:[^']|'')*'?|\{.*|\[[^\]]*|\[.*\],?|!!\w+ .*)\s*(?:\s#.*)?$/;

function withWordsAsText(yaml: string): string {
  return yaml.replace(fieldLine, (line, key: string, value: string) =>
    yamlsOwn.test(value.trimEnd()) ? line : key + disguise(value, /^[[,"'|>?-]|:(?= |$)/g),
  );
}

/**
 * Every value is text. Wikilinks, emphasis and a colon in a value need no quotes, and each character keeps its
 * offset. Also gives the text that was parsed.
 */
export function parseStatblock(typed: string): { document: Document; text: string } {
  const parse = (text: string): { document: Document; text: string } => ({
    document: parseDocument(text, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false }),
    text,
  });
  const spaced = typed.replace(/^[ \t\u00A0]+|(?<=[:-])\u00A0/gm, (space) => ' '.repeat(space.length));
  const linked = spaced.replace(/!?\[\[[^[\]]{1,300}\]\]/g, (link) => disguise(link, /[[\]{},:#!]/g));
  const strict = parse(disguise(linked, /[*&`@%]|(?<!!)!(?!!\w)|\?(?<=^[ -]*\?)/gm));
  return strict.document.errors.length > 0 ? parse(withWordsAsText(strict.text)) : strict;
}

/** `damage_resistances` and `damageResistances` as "damage resistances". A name with spaces stays as it is. */
export function wordsOfKey(key: string): string {
  if (/\s/.test(key)) return key;
  const parted = key.replace(/(?<=\p{Ll}{2})\p{Lu}(?=\p{Ll})/gu, (letter) => ` ${letter.toLowerCase()}`);
  return parted.replace(/(?<=[\p{L}\p{N}])_+(?=[\p{L}\p{N}])/gu, ' ');
}
