import { obtain } from '../../base/lazy.ts';
import { didYouMean } from '../../base/problems.ts';
import { judgeAttributes } from '../../language/privacy/index.ts';
import { isOwnTag, tagKey, tagParts, typedAttributes } from './tags.ts';
import type { Component, Components } from './component.ts';
import type { Token } from './tokens.ts';

/** Astro or Preact would act on these, and not pass them on. */
const reserved = /^(?:slot|children|__proto__|dangerouslySetInnerHTML)$/i;
const reservedInIslands = /^(?:key|ref)$/;
/** These hold back a `<Secret>`, and would seem to do the same for a component that doesn't ask for them by name. */
const secretTerms = /^(?:for|until)$/i;

/** The component that a tag names. `<code>` stays HTML in a campaign that has a `<Code>`. */
function componentOf(typed: string, components: Components): Component | undefined {
  return isOwnTag(typed) ? undefined : components.get(tagKey(typed));
}

/** Reads the tags of a campaign's components in one text. `pattern` finds every tag. */
export function componentTagReader(
  text: string,
  pattern: RegExp,
  components: Components,
): (raw: string, offset: number, at: number) => Token | undefined {
  const blocks = new Set<number>();
  const open = new Map<Component, RegExpExecArray[]>();
  for (const tag of components.size > 0 ? text.matchAll(new RegExp(pattern, 'gu')) : []) {
    const { typed, closing, empty } = tagParts(tag[0]);
    const component = componentOf(typed, components);
    if (!component) continue;
    const stack = obtain(open, component, () => []);
    const start = closing ? stack.pop() : tag;
    if (!closing && !empty) stack.push(tag);
    if (start && isBlock(text, start, tag)) blocks.add(start.index).add(tag.index);
    else if (start) blocks.delete(start.index);
  }
  return (raw, offset, at) => {
    const component = componentOf(tagParts(raw).typed, components);
    return component && readComponentTag(component, raw, at, blocks.has(offset));
  };
}

/** Marks of lists and quotations, other tags, and what stands for a secret. */
const lineStart = /(?:^|\n)(?:[ \t>]|[-*+] |\d+[.)] |<[^<>\n]*>|\u2E00\uFDD0\d+\u2E00)*$/;
const lineEnd = /^(?:[ \t]|<[^<>\n]*>|\u2E00\uFDD0\d+\u2E00)*(?:\n|$)/;

/** A component stands between paragraphs if it has its lines to itself, or holds more than one paragraph. */
function isBlock(text: string, start: RegExpExecArray, end: RegExpExecArray): boolean {
  const after = end.index + end[0].length;
  const before = `${start.index > 300 ? '…' : ''}${text.slice(Math.max(start.index - 300, 0), start.index)}`;
  const fillsLines =
    lineStart.test(before) &&
    lineEnd.test(`${text.slice(after, after + 300)}${after + 300 < text.length ? '…' : ''}`);
  return fillsLines || /\n[ \t>]*\n/.test(text.slice(start.index, Math.min(end.index, start.index + 20_000)));
}

function readComponentTag(component: Component, raw: string, at: number, block: boolean): Token {
  const { name, takes, isIsland, file } = component;
  const { closing, empty, rest } = tagParts(raw);
  const fault = (message: string, fix: string): Token => ({ kind: 'fault', name, raw, at, message, fix });
  const attributes: Record<string, string> = {};
  for (const [typed, value] of typedAttributes(rest)) {
    const key = takes ? takes.find((each) => tagKey(each) === tagKey(typed)) : typed;
    // The search for signs of privacy has judged all other tags.
    const isSign = (empty || /[<>]/.test(rest)) && judgeAttributes({ [typed]: value ?? '' }) !== 'innocent';
    if (isSign || (!takes && secretTerms.test(typed)))
      return fault(`"${typed}" doesn't hide a <${name}>.`, 'Put <Secret> … </Secret> around it.');
    if (!key) {
      const otherwise = `${file} takes ${takes!.join(', ') || 'nothing'}. To hide it, put <Secret> … </Secret> around it.`;
      return fault(`<${name}> has no "${typed}".`, didYouMean(typed, takes!, otherwise));
    }
    if (
      !/^[\p{L}_][\p{L}\d_-]*$/u.test(key) ||
      reserved.test(key) ||
      (isIsland && reservedInIslands.test(key))
    )
      return fault(`"${key}" can't be an attribute of <${name}>.`, 'Take it out, or give it another name.');
    if (value !== '') attributes[key] = value ?? 'true';
  }
  return { kind: 'tag', raw, tag: { name, closing, block, empty, attributes, raw, at, component } };
}
