import type { Root } from 'hast';
import { visit } from 'unist-util-visit';
import type { Look } from '../../edition/look/model.ts';
import { mailThemes, sans } from './themes.ts';

/** By tag, or by the class that the site's markup gives. */
function stylesOf({ theme, palettes }: Look): Record<string, string> {
  const { paper, text, muted, structure, touch } = palettes.day;
  const { prose, rule, styles: own } = mailThemes[theme.name](palettes);
  /** The text's colour, thinned, since mail clients can't mix colours. */
  const line = `${text}38`;
  const cell = `border-bottom:1px solid ${line}`;
  const aside = `margin:16px 0;padding:1px 16px;border-left:3px solid`;
  const styles: Record<string, string> = {
    body: `margin:0;background:${paper}`,
    '.sheet': `max-width:640px;margin:0 auto;padding:16px;background:${paper};color:${text};font:17px/1.55 ${prose};overflow-wrap:break-word`,
    '.logo': 'margin:8px 0',
    '.banner': 'margin:16px 0 0',
    '.lede': `font-style:italic;color:${muted}`,
    '.colophon': `margin-top:32px;border-top:${rule} ${text}`,
    '.meta': `${sans};font-size:14px;color:${muted}`,
    '.kicker': `${sans};font-size:13px;font-weight:bold;text-transform:uppercase;color:${structure}`,
    '.byline': `font-style:italic;color:${muted}`,
    '.callout': `${aside} ${structure}`,
    '.handout': `max-width:460px;margin:20px auto;padding:8px 24px;border:1px solid ${line}`,
    '.handout-kind': `${sans};font-size:13px;font-style:normal;letter-spacing:2px;text-transform:uppercase;color:${muted}`,
    '.handout-letter': 'font-style:italic',
    '.handout-clipping': `max-width:340px;border:1px dashed ${muted};font-family:'Times New Roman',serif;text-align:justify`,
    '.handout-telegram': `border:2px solid ${structure};font-family:'Courier New',monospace;text-transform:uppercase`,
    '.statblock': `margin:20px 0;padding:8px 0;border:solid ${structure};border-width:3px 0;${sans};font-size:15px`,
    '.statblock-name': `margin:4px 0;font-size:22px;color:${structure}`,
    '.statblock-kind': 'margin:4px 0',
    '.statblock-field': 'margin:2px 0',
    '.statblock-scores': `margin:8px 0;padding:6px 0;border:solid ${line};border-width:1px 0;word-spacing:3px`,
    '.statblock-section': `margin:12px 0 4px;border-bottom:1px solid ${structure};color:${structure}`,
    '.statblock-entry': 'margin:6px 0',
    '.statblock-detail': 'margin:2px 0 2px 16px',
    '.statblock-portrait': 'float:right;width:88px;margin:0 0 8px 12px',
    '.yours': `background:${structure}1a`,
    'div.yours': `${aside} ${structure}`,
    '.embed': `${aside} ${line}`,
    '.notice': `padding:8px 12px;border:1px solid ${structure}`,
    '.calculator': `padding:10px 12px;border:1px solid ${touch};${sans};font-size:16px`,
    '.table-scroll': 'overflow-x:auto;margin:16px 0',
    '.footnotes': `border-top:1px solid ${line};font-size:15px`,
    h1: 'margin:28px 0 8px;font-size:28px;line-height:1.2',
    h2: `margin:32px 0 8px;padding-top:8px;border-top:2px solid ${text};font-size:23px;line-height:1.2`,
    h3: `margin:24px 0 8px;font-size:20px;line-height:1.2;color:${structure}`,
    h4: 'margin:20px 0 4px;font-size:18px',
    h5: 'margin:20px 0 4px;font-size:17px;font-style:italic',
    h6: 'margin:20px 0 4px;font-size:17px;font-style:italic;font-weight:normal',
    a: `color:${touch}`,
    blockquote: `${aside} ${line}`,
    pre: 'overflow-x:auto;font-size:14px',
    mark: `background:${structure}30;color:${text}`,
    img: 'max-width:100%;height:auto',
    table: `border-collapse:collapse;${sans};font-size:15px;line-height:1.35;color:${text}`,
    th: cell,
    td: cell,
  };
  for (const [key, style] of Object.entries(own))
    styles[key] = styles[key] ? `${styles[key]};${style}` : style;
  return styles;
}

/** Tags that mail clients drop, or show folded for good. */
const plainer: Record<string, string> = {
  section: 'div',
  details: 'div',
  summary: 'p',
};

/** Mail clients drop style sheets and form controls, so each element carries its own look. */
export function styleForMail(tree: Root, look: Look): void {
  const styles = stylesOf(look);
  visit(tree, 'element', (node) => {
    const { className, ...properties } = node.properties;
    const classes = Array.isArray(className)
      ? className.flatMap((name) => [`.${name}`, `${node.tagName}.${name}`])
      : [];
    const style = [node.tagName, ...classes].flatMap((key) => styles[key] ?? []).join(';');
    node.properties = { ...properties, id: undefined, loading: undefined, style: style || undefined };
    node.tagName = plainer[node.tagName] ?? node.tagName;
    if (node.tagName === 'table') node.properties.cellPadding = '6';
    if (node.tagName === 'th') node.properties.align ??= 'left';
    if (node.tagName === 'input') {
      const children = [{ type: 'text', value: properties.checked ? '☑' : '☐' }];
      Object.assign(node, { tagName: 'span', properties: {}, children });
    }
  });
}
