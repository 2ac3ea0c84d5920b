import { didYouMean } from '../../base/problems.ts';
import type { Components } from './component.ts';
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

const attribute =
  /([^\s=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|[“”]([^“”"]*)[“”"]|\{\s*"?([^{}"]*?)"?\s*\}|(\S+)))?/g;

const markdownInstead = new Map([
  ['a', 'Write a link as [words](address).'],
  ['img', 'Write a picture as ![what it shows](file.png).'],
  ['td', 'Write a table as rows of | cells |, with a |---|---| line under the header.'],
  ['script', 'Take it out: a page runs no code.'],
]);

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

/** What some angle brackets are: a tag, a slip for one, or nothing but prose such as `<Rank>`. */
export function readTag(raw: string, at: number, components: Components = new Map()): Token | undefined {
  const { typed, rest, closing, empty: selfClosing } = tagParts(raw);
  const name = spelling.get(typed.toLowerCase());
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
    const otherwise = `Take it out, or use <Secret> … </Secret> to hide the text. To print it, write \\<${typed}>.`;
    const fix =
      markdownInstead.get(typed.toLowerCase()) ??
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

  const { block = false, empty = false, needs = [], takes = [] } = tagForms[name] ?? {};
  const attributes = readAttributes(rest);
  const unknown = Object.keys(attributes).find((key) => !needs.includes(key) && !takes.includes(key));
  const missing = closing ? undefined : needs.find((key) => !attributes[key]);
  if ((unknown || missing) && !surelyATag && !rest.includes('=')) return undefined;
  if (unknown) {
    const known = [...needs, ...takes];
    const otherwise = `It takes ${known.join(', ') || 'nothing'}. To hide it, put <Secret> … </Secret> around it.`;
    return fault(`<${name}> has no "${unknown}".`, didYouMean(unknown, known, otherwise));
  }
  if (missing) return fault(`<${name}> needs its "${missing}".`, `Write ${usageOf(name)}.`);
  return {
    kind: 'tag',
    raw,
    tag: { name, closing, block, empty: empty || selfClosing, attributes, raw, at },
  };
}
