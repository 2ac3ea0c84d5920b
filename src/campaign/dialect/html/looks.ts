import type { Fault } from '../../../base/problems.ts';
import { isAddressingWord, judgeMarkName } from '../../../language/privacy/index.ts';
import { isFaint, type Style } from './unreadable.ts';

/** Attributes that only say how something looks. The site's theme decides that, so they are dropped. */
export const lookAttributes = 'style class id align color face size width height clear dir lang'.split(' ');

/** Properties of a style that can't put text out of sight, but for the values below. */
const visible =
  /^(?:(?:font|text|margin|padding|border|background|flex|grid|column|row|justify|align|(?:page-)?break|box|object|word|list|outline|table|caption|mso)(?:-.*)?|(?:m(?:in|ax)-)?(?:width|height)|color|display|float|clear|gap|position|top|left|right|bottom|overflow(?:-[xy])?|line-height|letter-spacing|white-space|vertical-align|aspect-ratio|cursor)$/;
const offScreen =
  /^(?:display:none|mso-hide:all|(?:(?:max-)?(?:width|height)|line-height):(?:0[a-z%]*|1px)$|.*:-\d{3}|text-indent:\d{3}|(?:left|right|top|bottom):\d{4})/;
const cloakingClass = /^(?:invisible|d-none|sr-only|no-?print|blur(?:red)?|redact(?:ed)?|censored|only)$/;

export function readStyle(typed: string): Style {
  const rules = typed.toLowerCase().replace(/\/\*[^*]*\*\/|! ?important|&quot;/g, '');
  return Object.fromEntries(rules.split(';').map((rule) => rule.split(':', 2).map((part) => part.trim())));
}

/**
 * What among these attributes may keep text out of sight in Obsidian, so that dropping it might give away a secret.
 * Colours that blend are not among them, since that depends on the tags around.
 */
export function findCloak(attributes: Record<string, string>): string | undefined {
  const names = `${attributes['class'] ?? ''} ${attributes['id'] ?? ''}`.split(/\s+/);
  const mayHide = (word: string): boolean =>
    cloakingClass.test(word.toLowerCase()) || judgeMarkName(word) !== 'innocent';
  const name = names.find(
    (each) => isAddressingWord(each) || [each, ...each.split(/[_-]|(?<=\p{Ll})(?=\p{Lu})/u)].some(mayHide),
  );
  if (name) return name;

  const { color, width, height, style: typed = '' } = attributes;
  const style = readStyle(typed);
  // Words spill out of a low box unless it clips them, and a video's frame is given its height by padding.
  const clips = attributes['src'] || /overflow/i.test(typed);
  if (!clips || style['padding-bottom']?.endsWith('%')) delete style['height'];
  for (const [property, value] of Object.entries({ width, height, ...style })) {
    if (property && (!visible.test(property) || offScreen.test(`${property}:${value}`)))
      return `${property}: ${value ?? ''}`;
  }
  if (!isFaint({ color, ...style })) return undefined;
  return color && !style['color'] ? `color: ${color}` : typed;
}

export function describeCloak(cloak: string, tagName: string): Fault {
  return {
    message: `"${cloak}" may be meant to hide what is in this <${tagName}>.`,
    fix: 'To hide it, put <Secret> … </Secret> around it. To publish it, take that out.',
  };
}
