import { isAddressingWord, judgeMarkName } from '../../../language/privacy/index.ts';

/** Attributes that only say how something looks. The site's theme decides that, so they are dropped. */
export const lookAttributes = 'style class id align color face size width height clear dir lang'.split(' ');

/** Properties of a style that can't put text out of sight, but for the values below. */
const visible =
  /^(?:(?:font|text|margin|padding|border|background|flex|grid|column|row|justify|align|(?:page-)?break|box|object|word|list|outline|mso)(?:-.*)?|(?:m(?:in|ax)-)?(?:width|height)|color|display|float|clear|gap|position|top|left|right|bottom|overflow(?:-[xy])?|line-height|letter-spacing|white-space|vertical-align|aspect-ratio|cursor)$/;
const offScreen = /^(?:display:none|(?:max-)?(?:width|height):[01](?:px)?$|.*:-\d{3})/;
const tinySize = /^(?:0?\.[0-3]\d*|[0-3](?=p[xt])|0|\d(?=%))(?![\d.])/;
const clearInk =
  /transparent|background|^(?:rgb|hsl)a?\((?:[^,]*,){3}0(?:\.[01]\d*)?\)|\/0(?:\.[01]\d*)?\)|^#(?:\w{3}0|\w{6}[01]\w)$/;
const cloakingClass = /^(?:invisible|d-none|sr-only|no-?print|blur(?:red)?|redact(?:ed)?|censored|only)$/;

function colourOf(typed = ''): string {
  const colour = typed.toLowerCase().replace(/\s/g, '');
  if (/^(?:white|#?(?:f{3}){1,2}|rgb\(255,255,255\))$/.test(colour)) return 'white';
  return /^(?:black|#?(?:0{3}){1,2}|rgb\(0,0,0\))$/.test(colour) ? 'black' : colour;
}

/** Whether a style leaves words unreadable whatever is around them: clear, tiny, or the colour of their own background. */
export function isUnreadable(style: Record<string, string | undefined>): boolean {
  const ink = colourOf(style['color']);
  const paper = colourOf(style['background-color'] ?? style['background']);
  return (
    clearInk.test(ink) ||
    (ink !== '' && ink === paper) ||
    tinySize.test(style['font-size'] ?? style['font'] ?? '')
  );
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
    if (property && (!visible.test(property) || offScreen.test(`${property}:${value}`)))
      return `${property}: ${value ?? ''}`;
  }
  if (isUnreadable(Object.fromEntries(style))) return attributes['style'];
  const ink = colourOf(style.get('color') ?? attributes['color']);
  const paper = colourOf(style.get('background-color') ?? style.get('background'));
  // These are unseen in Obsidian's light theme.
  if (clearInk.test(ink) || (ink || 'black') === (paper || 'white') || /currentcolor|--text/.test(paper))
    return ink ? `color: ${ink}` : `background: ${paper}`;
  return undefined;
}
