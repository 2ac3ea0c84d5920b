import { readCalloutFor } from '../../campaign/dialect/secret-terms.ts';
import { splitNames } from '../../campaign/reader-names.ts';

/** Gives the new names for a `for`, or nothing to leave it as it is. */
export type Renamer = (names: string[]) => string[] | undefined;

/** In a field, the quotes may have backslashes before them. */
const inTag = /(?<=<\s{0,3}secret(?:\s[^<>]{0,600})?)(\s+for\s*=\s*)([^<>]{1,600}?)(?=\s+until\s*=|\s*>)/gi;
const inCallout = /(?<=\[ ?!)[^\]\n]{1,600}(?=\])/g;

/** A file with the names in its tags and callouts changed. A passage that is left with none is the GM's alone. */
export function rewriteFor(text: string, rename: Renamer): string {
  return text
    .replace(inTag, (typed, start: string, value: string) => {
      const names = rename(splitNames(value.replace(/[\\{}]/g, '')));
      if (!names) return typed;
      const [, open = '"', close = '"'] =
        /^(\\?["“”„«]|['‘’]{1,2}).*?(\\?["“”»]|['‘’]{1,2})$/s.exec(value) ?? [];
      return names.length > 0 ? start + open + names.join(', ') + close : '';
    })
    .replace(inCallout, (type) => {
      const found = readCalloutFor(type);
      const names = found && rename(found.names);
      if (!names) return type;
      return names.length > 0
        ? `${type.slice(0, found.start)}|for ${names.join(', ')}${type.slice(found.end)}`
        : 'secret';
    });
}
