import { isAddressingWord, judgeMarkName } from '../../../language/privacy/index.ts';

/** Attributes that only say how something looks. The site's theme decides that, so they are dropped. */
export const lookAttributes = 'style class id align color face size width height clear dir lang'.split(' ');

/** Properties of a style that can't put text out of sight, unless their value is one of `vanishing`. */
const visible =
  /^(?:(?:font|text|margin|padding|border|background|flex|grid|column|row|justify|align|(?:page-)?break|box|object|word|list|outline|mso)(?:-.*)?|(?:m(?:in|ax)-)?(?:width|height)|color|display|float|clear|gap|position|top|left|right|bottom|overflow(?:-[xy])?|line-height|letter-spacing|white-space|vertical-align|aspect-ratio|cursor)$/;
const vanishing =
  /^(?:display:none|font(?:-size)?:(?:0?\.[0-3]\d*|[0-3](?=p[xt])|0|\d(?=%))(?![\d.])|(?:max-)?(?:width|height):[01](?:px)?$|.*:-\d{3}|color:.*(?:transparent|background|[,/]0(?:\.[01]\d*)?\)|#(?:\w{3}0|\w{6}[01]\w)$))/;
const cloakingClass = /^(?:invisible|d-none|sr-only|no-?print|blur(?:red)?|redact(?:ed)?|censored|only)$/;

function colourOf(typed = ''): string {
  const colour = typed.toLowerCase().replace(/\s/g, '');
  if (/^(?:white|#?(?:f{3}){1,2}|rgb\(255,255,255\))$/.test(colour)) return 'white';
  return /^(?:black|#?(?:0{3}){1,2}|rgb\(0,0,0\))$/.test(colour) ? 'black' : colour;
}

/** What among these attributes may keep text out of sight in Obsidian, so that dropping it might give away a secret. */
export function findCloak(attributes: Record<string, string>): string | undefined {
  const names = `${attributes['class'] ?? ''} ${attributes['id'] ?? ''}`.split(/\s+/);
  const mayHide = (word: string): boolean =>
    cloakingClass.test(word.toLowerCase()) || judgeMarkName(word) !== 'innocent';
  const name = names.find(
    (each) => isAddressingWord(each) || [each, ...each.split(/[_-]|(?<=\p{Ll})(?=\p{Lu})/u)].some(mayHide),
  );
  if (name) return name;

  const rules = (attributes['style'] ?? '').toLowerCase().replace(/\s|!important|&quot;/g, '');
  const style = new Map(rules.split(';').map((rule) => rule.split(':', 2) as [string, string | undefined]));
  // A video's frame is given its height by padding.
  if (style.get('padding-bottom')?.endsWith('%')) style.delete('height');
  for (const [property, value] of style) {
    if (property && (!visible.test(property) || vanishing.test(`${property}:${value}`)))
      return `${property}: ${value ?? ''}`;
  }
  const ink = colourOf(style.get('color') ?? attributes['color']);
  const paper = colourOf(style.get('background-color') ?? style.get('background'));
  if ((ink || 'black') === (paper || 'white') || /currentcolor|--text/.test(paper))
    return ink ? `color: ${ink}` : `background: ${paper}`;
  return undefined;
}
