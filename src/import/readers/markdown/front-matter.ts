import { isMap, isNode, parseDocument } from 'yaml';
import { kinds as pageKinds } from '../../../base/kinds.ts';
import { locksPage } from '../../../campaign/properties.ts';
import type { Manuscript } from '../../manuscript.ts';
import { ourComment } from '../../nodes.ts';
import { canBeTitle, isPrintable } from '../../patterns.ts';
import { heedFlag, keepBack } from '../../privacy/pages.ts';

/** YAML between dashes, TOML between plus signs, or Hugo's JSON. */
const frontMatter =
  /^\s*(?:---+[^\S\n]*\n((?:.*\n)*?)(?:---+|\.\.\.)|\+\+\+\n((?:.*\n)*?)\+\+\+|\{\n(?=\s*")((?:.*\n)*?)\})[^\S\n]*(?:\n|$)/;

/** A field with its value, which may go on as a list on the lines below. */
const fieldLines = /^\W{0,8}?([\p{L}_][\p{L}\d _-]{0,40}?)["']?[ \t]*[:=](.*(?:\n\s{0,8}- .*)*)/gmu;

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
  const [whole = '', yaml = '', toml = '', json = ''] = frontMatter.exec(typed) ?? [];
  const written = yaml + toml + json;
  if (written.trim() && !/[:=]/.test(written)) return typed;
  // An unclosed block is searched too.
  const head = whole ? written : /^\s*---/.test(typed) ? typed.slice(0, 2000) : '';
  // Flags are read from the lines themselves, so that a slip elsewhere in the front matter can't publish the note.
  for (const [, name = '', value = ''] of head.matchAll(fieldLines)) {
    const values = (/^tags?$/i.test(name) ? value : value.replace(/\s#.*/g, '')).split(/\n\s*- |,/);
    heedFlag(manuscript, name, values);
    const isForSome =
      /^for$/i.test(name) && /[\p{L}\p{N}]/u.test(value) && !/^\W*(?:all|everyone|players)\W*$/i.test(value);
    if (isForSome || locksPage(name, values)) keepBack(manuscript, `its field "${name}"`);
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
      if (
        given.length > 0 &&
        !(
          given.every((item) => (name === 'title' ? canBeTitle(item) : isPrintable(item))) &&
          take(name, given, manuscript)
        )
      )
        continue;
      kept = kept.slice(0, key.range[0]) + kept.slice(value.range[1]).replace(/^\n/, '');
    }
  }
  if (kept.trim()) manuscript.tree.children.push(ourComment(`\n${kept.trim()}\n`));
  return typed.slice(whole.length);
}

/** Reads a field that stands in a note's text, as Dataview's and Notion's do. Returns whether it need not be shown. */
export function takeBodyField(name: string, value: string, manuscript: Manuscript): boolean {
  heedFlag(manuscript, name, value);
  const isKnown = /^(?:tags?|alias(?:es)?|type)$/i.test(name) && isPrintable(value);
  return isKnown && take(name.toLowerCase(), [value.replace(/ (?=#)/g, ',')], manuscript);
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
  if (/^alias(?:es)?$/.test(name))
    return set('aliases', [...(fields.aliases ?? []), ...list.filter(Boolean)]);
  if (/^tags?$/.test(name))
    return set('tags', [...(fields.tags ?? []), ...list.map((tag) => tag.replace(/^#/, '')).filter(Boolean)]);
  if (/^(?:title|summary|author|series|volume|category)$/.test(name)) return set(name as 'title', value);
  if (/^(?:session|issue|episode)?(?:number|num|no)?$/.test(name) && /^\d[\d.]*$/.test(value))
    return set('number', value);
  if (gameDateKey.test(name)) return set('gameDate', value);
  if (dateKey.test(name)) return set('date', value);
  if (name === 'type' || name === 'kind') {
    const type = value.toLowerCase();
    if (/^(?:session|issue|recap)/.test(type)) manuscript.kind = 'issue';
    else if (/rules?$/.test(type)) manuscript.kind = 'rule';
    else fields.kind = pageKinds.lore.groups.find(({ id }) => id === (kinds[type] ?? type))?.id;
  }
  return false;
}
