import { didYouMean } from '../../base/problems.ts';
import type { Components } from './component.ts';
import { layoutElement } from './html/elements.ts';
import { describeCloak, findCloak, lookAttributes } from './html/looks.ts';
import { layoutToken } from './html/tokens.ts';
import type { Token } from './tokens.ts';

interface TagForm {
  block?: boolean;
  empty?: boolean;
  needs?: string[];
  takes?: string[];
}

const inlineHtml = 'b strong i em u s del ins mark small sub sup kbd code q cite'.split(' ');

const tagForms: Record<string, TagForm> = {
  Rule: { block: true, empty: true, needs: ['id'] },
  Calculator: { block: true, empty: true, needs: ['name'] },
  Table: { block: true, needs: ['name'] },
  Map: { block: true, needs: ['src'], takes: ['alt'] },
  Pin: { block: true, empty: true, needs: ['x', 'y'], takes: ['to', 'label'] },
  Byline: { block: true },
  details: { block: true, takes: ['open'] },
  summary: { block: true },
  hr: { block: true, empty: true },
  br: { empty: true },
  ...Object.fromEntries(inlineHtml.map((name) => [name, {}])),
};

const spelling = new Map(Object.keys(tagForms).map((name) => [name.toLowerCase(), name]));

export const tagPattern =
  /<\/?\p{L}[\p{L}\d:_-]{0,40}(?:\s(?:="[^"\n]{0,2000}"|(?!="[^"\n]{0,2000}")[^<>\n]|\n(?!\s*\n)){0,600}|\/)?>/u;
export const anyTag = new RegExp(tagPattern, 'gu');

const attribute =
  /([^\s=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|[“”]([^“”"]*)[“”"]|\{\s*"?([^{}"]*?)"?\s*\}|(\S+)))?/g;

const markdownInstead: [tags: RegExp, fix: string][] = [
  [
    /^(?:t[dhr]|t(?:head|body|foot)|caption|col(?:group)?)$/,
    'Put it between <table> and </table>, or write a table as rows of | cells |.',
  ],
  [/^(?:[ou]l|li)$/, 'Write each item on a line that starts with "- " or "1. ".'],
  [/^blockquote$/, 'Start each line of a quotation with "> ".'],
  [/^(?:video|audio|source)$/, 'Link to it, as in [words](file.mp4).'],
  [/^style$/, 'Move its rules to content/theme.css.'],
  [/^script$/, 'Take it out: a page runs no code.'],
];

/** A tag with the attributes that it needs, such as `<Rule id="…" />`. */
export function usageOf(name: string): string {
  const { needs = [], empty } = tagForms[name] ?? {};
  return `<${name}${needs.map((key) => ` ${key}="…"`).join('')}${empty ? ' /' : ''}>`;
}

/** A name as it is compared, so that `<stat-block>` is `<StatBlock>`. */
export function tagKey(name: string): string {
  return name.toLowerCase().replace(/[ _-]/g, '');
}

/** Whether a name, exactly as typed, is that of one of the dialect's own tags. */
export function isOwnTag(name: string): boolean {
  return Object.hasOwn(tagForms, name);
}

export function tagParts(raw: string): { typed: string; rest: string; closing: boolean; empty: boolean } {
  const [, slash, typed = '', rest = '', selfClosing] = /^<(\/?)([^\s/>]+)(.*?)(\/?)\s*>$/s.exec(raw) ?? [];
  return { typed, rest, closing: slash === '/', empty: selfClosing === '/' };
}

/** What follows a tag's name. */
export function typedAttributes(typed: string): [key: string, value: string | undefined][] {
  return Array.from(typed.matchAll(attribute), ([, key = '', ...values]) => [
    key,
    values.find((value) => value !== undefined)?.trim(),
  ]);
}

/** The same, with each key in lower case. */
export function readAttributes(typed: string): Record<string, string> {
  return Object.fromEntries(typedAttributes(typed).map(([key, value = '']) => [key.toLowerCase(), value]));
}

/**
 * What some angle brackets are: a tag, a slip for one, or nothing but prose such as `<Rank>`. A tag of layout is prose
 * too if it `isUnpaired`.
 */
export function readTag(
  raw: string,
  at: number,
  components: Components = new Map(),
  isUnpaired = false,
): Token | undefined {
  const { typed, rest, closing, empty: selfClosing } = tagParts(raw);
  const layout = layoutElement(typed);
  if (layout && isUnpaired) return undefined;
  const name = layout ? typed.toLowerCase() : spelling.get(typed.toLowerCase());
  const fault = (message: string, fix: string): Token => ({
    kind: 'fault',
    name: name ?? typed,
    raw,
    at,
    message,
    fix,
  });
  const surelyATag = closing || selfClosing || /\w=\s*["'“{]|^ hidden$/.test(rest);

  if (!name) {
    if (!surelyATag) return undefined;
    const [, instead] = markdownInstead.find(([tags]) => tags.test(typed.toLowerCase())) ?? [];
    const otherwise = `Take it out, or use <Secret> … </Secret> to hide the text. To print it, write \\<${typed}>.`;
    const fix =
      instead ??
      didYouMean(
        typed,
        ['Secret', 'Calculator', 'Byline', ...Array.from(components.values(), ({ name }) => name)],
        otherwise,
      );
    return fault(
      `<${typed}> is not a tag that a page can use.`,
      /^rul/i.test(typed) ? 'Did you mean "Rule"?' : fix,
    );
  }

  const { block = false, empty = false, needs = [], takes = layout?.takes ?? [] } = tagForms[name] ?? {};
  const attributes = readAttributes(rest);
  const looks = /^[a-z]/.test(name) && rest.includes('=') ? lookAttributes : [];
  const unknown = Object.keys(attributes).find((key) => ![...needs, ...takes, ...looks].includes(key));
  const missing = closing ? undefined : needs.find((key) => !attributes[key]);
  if ((unknown || missing) && !surelyATag && !rest.includes('=')) return undefined;
  if (unknown) {
    const known = [...needs, ...takes];
    const otherwise = `${looks.length > 0 ? 'Take that out' : `It takes ${known.join(', ') || 'nothing'}`}. To hide it, put <Secret> … </Secret> around it.`;
    return fault(`<${name}> has no "${unknown}".`, didYouMean(unknown, known, otherwise));
  }
  if (missing) return fault(`<${name}> needs its "${missing}".`, `Write ${usageOf(name)}.`);
  const cloak = looks.length > 0 && findCloak(attributes);
  if (cloak) {
    const { message, fix } = describeCloak(cloak, name);
    return fault(message, fix);
  }
  if (layout) return layoutToken(layout.role, { name, closing, attributes, raw, at });
  return {
    kind: 'tag',
    raw,
    tag: { name, closing, block, empty: empty || selfClosing, attributes, raw, at },
  };
}
