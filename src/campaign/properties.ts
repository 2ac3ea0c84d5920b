// A note's front matter also holds the GM's own properties and other programs'. Those are never published.
import { distance } from 'fastest-levenshtein';
import { judgeField, judgeTag, strongest, type Verdict } from '../language/privacy/index.ts';
import { today } from './date.ts';
import { foldKey } from './fields.ts';

/** A line of front matter that starts at the margin, with the lines that belong to it. */
interface Property {
  text: string;
  /** Counted from 0. */
  line: number;
  /** Empty if the line isn't `name: value`. */
  name: string;
  values: string[];
}

export interface SortedProperties {
  /** The front matter with others' properties blanked, line for line. */
  yaml: string;
  /** Whether any field of ours is filled in, besides those that Obsidian has too. */
  hasFields: boolean;
  /** Whether it says "draft: yes", whatever else can be read. */
  saysDraft: boolean;
  /** The lines of what seem to be misspelt flags. */
  slips: number[];
  /** The properties that keep the page back, or may be meant to. */
  flags: { verdict: Verdict; name: string; line: number }[];
}

const nameAndValue = /^["']?([\p{L}\p{N}_$@][^:"'\n]{0,80}?)["']?[ \t]*:(?:\s|$)([^]*)/u;
const yesOrNo = /^(?:true|false|yes|no|y|n|on|off|0|1)$/i;
const placeholder = /^(?:null|~|\{\{.*\}\}|<%.*%>)$/;
const strayFlag = /\b(?:draft|secret)\s*:\s*(?:true|yes)\b/i;
const obsidiansToo = ['tags', 'aliases', 'image'];
const flagNames = ['draft', 'secret', 'public', 'publish', 'private', 'hidden'];
/** Names that seem to hold a page back, or to choose its readers, and don't. */
const falsePromise =
  /^(?:until|embargo|readers?|leser(?:in)?|only(?:for)?|f[ip]r|(?:nur)?f(?:ü|ue?)r|pour|para|per|revises)$/;
const audience = /^(?:(?:dg)?publish|audience|visibleto|visibility)$/;
const everyone = /^(?:true|yes|y|on|1|public|all|everyone|players?|party)$/i;

export function propertiesOf(yaml: string): Property[] {
  let line = 0;
  return yaml.split(/(?<=\n)(?=[^\s#-])/).map((text) => {
    const [, name = '', value = ''] = nameAndValue.exec(text) ?? [];
    const values = value
      .replace(/(?:^|\s)#(?:\s.*)?$|^#.*/gm, '')
      .split(/\n[ \t]*- |,/)
      .map((each) => each.replace(/^[\s"'[-]+/, '').replace(/(?<![\s"'\]])[\s"'\]]+$/, ''))
      .filter((each) => each && !placeholder.test(each));
    const property = { text, line, name, values };
    line += text.split('\n').length - 1;
    return property;
  });
}

const sorted = (word: string): string => [...word].sort().join('');

/** Whether a name is `field` mistyped. Short words that are as near, such as "fate" and "date", are not. */
function isSlip(key: string, field: string): boolean {
  if (key[0] !== field[0]) return false;
  return sorted(key) === sorted(field) || (field.length > 4 && distance(key, field) === 1);
}

function isMisspeltFlag({ name, values: [value = '', more] }: Property): boolean {
  const key = foldKey(name);
  if (more || (value && !yesOrNo.test(value)) || judgeField(name, 'yes') === 'plain') return false;
  const slips = (flag: string): number => (key[0] === flag[0] && key.at(-1) === flag.at(-1) ? 2 : 1);
  return (
    judgeField(name, 'no') !== 'plain' &&
    flagNames.some((flag) => isSlip(key, flag) || (value && distance(key, flag) <= slips(flag)))
  );
}

/** Whether a property was probably meant as a field of ours, so that passing over it might publish too much. */
function isMeantForUs({ name, values: [value], text }: Property, fields: string[]): boolean {
  const key = foldKey(name);
  if (strayFlag.test(text.slice(name.length))) return true;
  if (!value || /^(?:alias|authors|secrets|images)$/.test(key)) return false;
  const day = /^\d{4}-\d\d-\d\d/.exec(value)?.[0] ?? '';
  return (
    falsePromise.test(key) ||
    fields.some((field) => isSlip(key, field)) ||
    (day > today() && (/^(?:publish|release)/.test(key) || distance(key, 'date') <= 1))
  );
}

/** Whether a property puts its page behind a password, or sorts it as a private tag would. */
export function locksPage(name: string, values: string[]): boolean {
  if (/^(?:password|passphrase)$/i.test(name)) return /[^\s"']/.test(values.join(''));
  const isGroup = /^(?:categor(?:y|ies)|css-?class(?:es)?|type)$/i.test(name);
  return isGroup && values.some((each) => judgeTag(each) === 'plain');
}

function judge({ name, values }: Property): Verdict {
  const verdict = locksPage(name, values) ? 'plain' : judgeField(name, values);
  // These two more often say who plays a character than who may read of them.
  if (/^(?:is)?(?:pc|player)$/.test(foldKey(name)))
    return verdict === 'plain' && /r$/i.test(name) ? 'doubtful' : 'innocent';
  if (audience.test(foldKey(name)) && !everyone.test(values.join())) return strongest([verdict, 'doubtful']);
  // "secrets: He is a spy" is no flag, and stays unpublished like any other property.
  return verdict === 'doubtful' && /\s/.test(values.join(' ')) ? 'innocent' : verdict;
}

/** Parts our fields, which go by `names`, from the rest. With `isStrict`, only flags and Obsidian's styling may be others'. */
export function sortProperties(yaml: string, names: string[], isStrict: boolean): SortedProperties {
  const fields = names.map(foldKey);
  const counted = fields.filter((field) => !obsidiansToo.includes(field));
  const found: SortedProperties = { yaml: '', hasFields: false, saysDraft: false, slips: [], flags: [] };
  for (const property of propertiesOf(yaml)) {
    const { text, line, name, values } = property;
    const key = foldKey(name);
    let isOurs = true;
    if (!name) {
      const written = foldKey(text.replace(/^#.*|["']/gm, ''));
      found.hasFields ||= counted.some((field) => written.includes(`${field}:`));
    } else if (fields.includes(key)) {
      found.hasFields ||= counted.includes(key) && (values.length > 0 || flagNames.includes(key));
      found.saysDraft ||= key === 'draft' && /^(?:true|yes)$/i.test(values.join());
    } else if (isMisspeltFlag(property)) found.slips.push(line);
    else {
      const verdict = judge(property);
      if (verdict !== 'innocent') found.flags.push({ verdict, name, line });
      const isKnown = verdict === 'plain' || /^(?:cssclass(?:es)?|publish)$/.test(key);
      isOurs = !isKnown && (isStrict || isMeantForUs(property, fields));
    }
    found.yaml += isOurs ? text : text.replace(/[^\n]+/g, '');
  }
  return found;
}
