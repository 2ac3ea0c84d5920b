import { isMap, isNode, parseDocument } from 'yaml';
import { readDate } from '../../../campaign/date.ts';
import { loreKinds } from '../../../campaign/front-matter.ts';
import type { Manuscript } from '../../manuscript.ts';
import { ourComment } from '../../nodes.ts';
import { isPrintable } from '../../shapes.ts';

const frontMatter =
  /^\s*(?:---+[^\S\n]*\n((?:.*\n)*?)(?:---+|\.\.\.)|\+\+\+\n((?:.*\n)*?)\+\+\+)[^\S\n]*(?:\n|$)/;

/** Read from the lines themselves, so that a slip elsewhere in the front matter can't publish the note. */
const privateMarks = [
  /^\W{0,8}?(?:dg-)?(?:publish(?:ed)?|share|public|visible)\W{0,8}?[:=]\W{0,20}?(?:false|no|n|off|0)\b/im,
  /^\W{0,8}?(?:draft|private|secret|hidden|[gd]m[-_ ]?only)\W{0,8}?(?:::?|=)(?![^\S\n]*["']?(?:false|no|n|off|0)\b)[^\S\n]*["']?(?:true|yes|y|on|1|$)/im,
  /^\W{0,8}?(?:visibility|status|access|audience)\W{0,8}?[:=]\W{0,20}?(?:private|secret|hidden|draft|[gd]m)\b/im,
];

export const privateTag = /^#?(?:private|secrets?|draft|spoilers?|[gd]m(?:[-_/]?only)?)$/i;

const dateKey = /^(?:(?:session|real|irl|play)?date|datum|data|fecha|dato|played(?:on)?)$/;
const gameDateKey = /^(?:(?:in)?(?:game|world)date|fcdate)$/;
const kinds: Record<string, string> = {
  npc: 'person',
  pc: 'person',
  character: 'person',
  location: 'place',
  monster: 'creature',
};

/** Takes the fields that we have a use for and keeps the rest in a comment. Returns the text that follows. */
export function readFrontMatter(typed: string, manuscript: Manuscript): string {
  const [whole = '', yaml = '', toml = ''] = frontMatter.exec(typed) ?? [];
  const written = yaml + toml;
  if (written.trim() && !/[:=]/.test(written)) return typed;
  // An unclosed block is searched too.
  const head = whole ? written : /^\s*---/.test(typed) ? typed.slice(0, 2000) : '';
  if (privateMarks.some((mark) => mark.test(head))) manuscript.fields.secret = true;
  // Dataview's fields, such as `publish:: false`, can stand anywhere in a note.
  for (const [field] of typed.matchAll(/\b[\w-]{1,12}\*{0,2}:: ?\w+/g)) {
    if (privateMarks.some((mark) => mark.test(field))) manuscript.fields.secret = true;
  }

  const document = parseDocument(yaml, { schema: 'failsafe', uniqueKeys: false });
  let kept = written;
  if (document.errors.length === 0 && isMap(document.contents)) {
    for (const { key, value } of document.contents.items.toReversed()) {
      if (!isNode(key) || !isNode(value) || !key.range || !value.range) continue;
      const name = String(key)
        .toLowerCase()
        .replace(/[\s_-]/g, '');
      const given = [value.toJSON()].flat().filter((item) => item !== null && item !== '');
      if (given.length > 0 && !(given.every(isPrintable) && take(name, given, manuscript))) continue;
      kept = kept.slice(0, key.range[0]) + kept.slice(value.range[1]).replace(/^\n/, '');
    }
  }
  if (manuscript.fields.tags?.some((tag) => privateTag.test(tag))) manuscript.fields.secret = true;
  if (kept.trim()) manuscript.tree.children.push(ourComment(`\n${kept.trim()}\n`));
  return typed.slice(whole.length);
}

function take(name: string, given: string[], manuscript: Manuscript): boolean {
  const { fields } = manuscript;
  const list = given
    .flatMap((item) => (given.length > 1 ? item : item.split(',')))
    .map((item) => item.trim());
  const value = given.join(', ').replace(/\s+/g, ' ').trim();
  const set = (field: keyof typeof fields, taken: unknown): boolean =>
    !!Object.assign(fields, { [field]: taken });
  if (!value) return true;
  if (/^alias(?:es)?$/.test(name)) return set('aliases', list.filter(Boolean));
  if (/^tags?$/.test(name)) return set('tags', list.map((tag) => tag.replace(/^#/, '')).filter(Boolean));
  if (/^(?:title|summary|author|series|volume|category)$/.test(name)) return set(name as 'title', value);
  if (/^(?:session|issue|episode)?(?:number|num|no)?$/.test(name) && /^\d[\d.]*$/.test(value))
    return set('number', value);
  if (gameDateKey.test(name)) return set('gameDate', value);
  if (dateKey.test(name)) {
    const date = readDate(value);
    if ('iso' in date) return set('date', date.iso);
    manuscript.doubts.push({
      message: `The date "${value}" ${date.message}, so it was not set.`,
      near: value,
    });
  }
  if (name === 'type' || name === 'kind') {
    const type = value.toLowerCase();
    if (/^(?:session|issue|recap)/.test(type)) manuscript.kind = 'issue';
    else if (/rules?$/.test(type)) manuscript.kind = 'rule';
    else fields.kind = loreKinds.find((kind) => kind === (kinds[type] ?? type));
  }
  return false;
}
