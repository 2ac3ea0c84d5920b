import { distance } from 'fastest-levenshtein';
import { judgeHeading, judgePhrase } from './labels.ts';
import {
  allWordsOf,
  is,
  isIgnored,
  saysGmOnly,
  startsWithArticle,
  strongest,
  wordsOf,
  wordsOfName,
  type Verdict,
} from './vocabulary.ts';

function hides(words: string[]): boolean {
  return saysGmOnly(words) || is.gm(words) || is.secret(words) || is.private(words) || is.hidden(words);
}

/** Whether a name is "secret" itself, in any of the languages. */
export function saysSecret(name: string): boolean {
  return is.secret(wordsOfName(name.trim().replace(/(?<=t)s$/i, '')));
}

/** Whether a word is "secret" mistyped. Real words as near as "sacred" and "socket" are not. */
export function isSlipForSecret(word: string): boolean {
  const typed = word.toLowerCase().replace(/s$/, '');
  if (!/^\p{L}{5,16}$/u.test(typed)) return false;
  const slips = /^s.*[ck].*r.*t/.test(typed) ? 2 : 1;
  return (
    distance(typed, 'secret') <= slips ||
    [...typed].sort().join('') === 'ceerst' ||
    /^secret(?!ar|ive|ly|ion)/.test(typed)
  );
}

/** What markup is called: a tag such as `<gm>` or `[hide]`, a class, or the type of a callout, aside or block of code. */
export function judgeMarkName(name: string): Verdict {
  const words = wordsOfName(name.replace(/^ad-/i, ''));
  if (hides(words)) return 'plain';
  const [first, last] = [words.slice(0, 1), words.slice(1)];
  if (words.length === 2 && hides(first) && is.passage(last)) return 'plain';
  return isSlipForSecret(name) || is.anyonesNotes(words) ? 'doubtful' : 'innocent';
}

/** A page's tag, with or without its `#`. Any level of a nested tag counts: `#secret/plot`, `#status/draft`. */
export function judgeTag(tag: string): Verdict {
  const levels = [tag, ...tag.split('/')].map(wordsOfName);
  return strongest(levels.map((words) => (hides(words) || is.draft(words) ? 'plain' : judgePhrase(words))));
}

/**
 * The name of a folder, or of a file without its extension. Numbers that put it in order and the id that Notion
 * adds make no difference.
 */
function judgeName(name: string, what: 'file' | 'folder'): Verdict {
  const bare = name.replace(/\s[\da-f]{32}$/, '').replace(/^(?:(?:\d+|z+)[\s._-]+)+/i, '');
  const words = wordsOfName(bare);
  // A file of that name may be about the GM, or about hiding.
  if (hides(words) || is.draft(words)) {
    if (what === 'folder' || saysGmOnly(words) || /^[_.]/.test(bare)) return 'plain';
    return is.hidden(words) || isIgnored(allWordsOf(bare)[0]!) ? 'innocent' : 'doubtful';
  }
  const verdicts = [judgeHeading(bare.replace(/[._]/g, ' - ')), judgePhrase(words)];
  // "mill-gm" is the GM's copy of "mill", but "ask-the-gm" is a column.
  const [last = '', before = ''] = allWordsOf(bare).reverse();
  if (is.gm([last]) && !isIgnored(before)) verdicts.push('doubtful');
  // So is "GM Odo", but "GM's Corner" and "GM tips" are columns, and "DJ Kool" is a person.
  const isOwned = /^\p{L}+['’]?s\b/u.test(bare) || (what === 'file' && /^dj\b/i.test(bare));
  if (
    is.gm(words.slice(0, 1)) &&
    (what === 'folder' || !startsWithArticle(bare)) &&
    !isOwned &&
    !is.column(words.slice(1, 2))
  )
    verdicts.push('doubtful');
  if (what === 'folder' && is.gmInPhrases(words) && !startsWithArticle(bare)) verdicts.push('doubtful');
  if (what === 'folder' && withoutPrivateEnding(bare)) verdicts.push('doubtful');
  // "SECRET Odo" is marked, where "Secret Door" is named.
  const capitals = /\p{Ll}/u.test(bare) ? (bare.match(/^\p{Lu}{2,}|\p{Lu}{2,}$/gu) ?? []) : [];
  if (capitals.some((word) => hides(wordsOfName(word)) && !is.gm(wordsOfName(word))))
    verdicts.push('doubtful');
  return strongest(verdicts);
}

/**
 * What comes before the "secret", "private" or "hidden" that ends a name such as "odo-secret". "The Miller's Secret" and
 * "Wand of Secrets" have no such ending.
 */
export function withoutPrivateEnding(name: string): string | undefined {
  const [, rest = '', last = ''] = /^(.*[\p{L}\d])[ ._-]+(\p{L}+)(?:[ ._-]\d+)?$/u.exec(name) ?? [];
  const words = wordsOf(last);
  if (!(is.secret(words) || is.private(words) || is.unseen(words))) return undefined;
  const before = allWordsOf(rest).at(-1)!;
  const isPhrase = isIgnored(before) || /^(?:of|and|no|in|und|et|y|e)$/.test(before) || /['’]s?$/.test(rest);
  return isPhrase || startsWithArticle(name) ? undefined : rest;
}

/** The folder or file in a path, with forward slashes, whose name most surely says that it is private. */
export function privateNameIn(
  path: string,
): { name: string; verdict: Exclude<Verdict, 'innocent'> } | undefined {
  const names = path.replace(/\.\w{1,8}$/, '').split('/');
  const verdicts = names.map((name, at) => judgeName(name, at < names.length - 1 ? 'folder' : 'file'));
  const verdict = strongest(verdicts);
  return verdict === 'innocent' ? undefined : { name: names[verdicts.indexOf(verdict)]!, verdict };
}

/**
 * A field of front matter, or one of Dataview's: `isDraft: true`, `dg-publish: false`, `Status: draft`. A field with
 * a private name and text for its value, such as `secret: He is a spy`, is doubtful.
 */
export function judgeField(key: string, value: unknown): Verdict {
  if (Array.isArray(value)) return strongest(value.map((item) => judgeField(key, item)));
  const name = wordsOfName(key.replace(/^(?:dg|data|ob|quartz)[-_]/i, ''));
  const text = String(value ?? '').trim();
  const said = wordsOfName(text);
  if (/^tags?$/.test(name.join(''))) {
    // "npc private" may be two tags, but "private rooms" is one.
    const last = /\s(\S+)$/.exec(text)?.[1] ?? '';
    return strongest([
      ...text.split(/,|\s(?=#)/).map(judgeTag),
      judgeMarkName(last) === 'plain' ? 'doubtful' : 'innocent',
    ]);
  }
  if (is.published(name) || is.visibility(name))
    return hides(said) || is.draft(said) || is.no(said) ? 'plain' : 'innocent';
  if (is.players(name) && is.no(said)) return 'plain';
  // A hideout's status may be "hidden".
  if (is.status(name))
    return is.hidden(said) ? 'doubtful' : hides(said) || is.draft(said) ? 'plain' : 'innocent';
  if (!(hides(name) || is.draft(name)) || is.no(said)) return 'innocent';
  if (is.yes(said)) return 'plain';
  return is.gm(name) || !text ? 'innocent' : 'doubtful';
}

/** An HTML element's attributes: `hidden`, `class="gm-only"`, Foundry's `data-visibility="gm"`, `display: none`. */
export function judgeAttributes(attributes: Record<string, string>): Verdict {
  return strongest(
    Object.entries(attributes).map(([typed, value]): Verdict => {
      const key = typed.toLowerCase();
      if (/^class(?:name)?$/.test(key)) return strongest(value.split(/\s+/).map(judgeMarkName));
      if (key === 'style')
        return /display\s*:\s*none|visibility\s*:\s*hidden/i.test(value) ? 'plain' : 'innocent';
      if (key === 'title') return judgeHeading(value);
      // An id is often made from a heading's words, and `aria-hidden` hides only from screen readers.
      if (key === 'id' || key.startsWith('aria-')) return 'innocent';
      if (key === 'data-visibility' && /^owner$/i.test(value)) return 'plain';
      return judgeField(typed, value || 'yes');
    }),
  );
}
