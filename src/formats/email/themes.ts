import type { Palettes } from '../../base/palette.ts';
import type { ThemeName } from '../../base/themes.ts';

export const sans = 'font-family:Helvetica,Arial,sans-serif';
const mono = 'font-family:Menlo,Consolas,monospace';

/** A theme in the fonts that every mail client has. Its `styles` are added to the usual ones. */
interface MailTheme {
  prose: string;
  /** A border's width and style. */
  rule: string;
  styles: Record<string, string>;
}

export const mailThemes: Record<ThemeName, (palettes: Palettes) => MailTheme> = {
  gazette: ({ day: { text, structure } }) => ({
    prose: 'Georgia,serif',
    rule: '4px double',
    styles: {
      '.masthead': 'text-align:center',
      '.nameplate': `margin:8px 0;padding-bottom:12px;border-bottom:4px double ${text};font-size:34px;line-height:1.1;font-weight:bold`,
      '.dateline': `margin:0;${sans};font-size:14px;color:${structure}`,
    },
  }),
  broadsheet: ({ day: { text } }) => ({
    prose: 'Georgia,serif',
    rule: '6px solid',
    styles: {
      '.masthead': `border-top:6px solid ${text};text-align:center`,
      '.nameplate': 'margin:12px 0;font-size:34px;line-height:1.05;font-weight:bold;text-transform:uppercase',
      '.dateline': `margin:0;padding:6px 0;border-top:1px solid ${text};border-bottom:4px solid ${text};font-size:13px;letter-spacing:1px;text-transform:uppercase`,
      h1: 'text-align:center;text-transform:uppercase',
      h2: `padding-bottom:6px;border-top-width:4px;border-bottom:1px solid ${text};font-size:20px;text-align:center;text-transform:uppercase`,
      h3: `color:${text}`,
    },
  }),
  terminal: ({ day, night }) => ({
    prose: 'Helvetica,Arial,sans-serif',
    rule: '2px solid',
    styles: {
      '.masthead': `padding:12px 16px 16px;border-bottom:4px solid ${night.structure};background:${night.paper}`,
      '.nameplate': `margin:8px 0;color:${night.structure};${mono};font-size:26px;line-height:1.15;font-weight:bold;text-transform:uppercase`,
      '.dateline': `margin:0;color:${night.muted};${mono};font-size:13px`,
      '.kicker': mono,
      h1: mono,
      h2: `border-top:1px dashed ${day.muted};${mono};font-size:19px;text-transform:uppercase;color:${day.structure}`,
      h3: `color:${day.text}`,
    },
  }),
  plain: ({ day: { text, muted, structure } }) => ({
    prose: 'Helvetica,Arial,sans-serif',
    rule: '1px solid',
    styles: {
      '.masthead': `padding-bottom:12px;border-bottom:3px solid ${structure}`,
      '.nameplate': 'margin:8px 0 2px;font-size:22px;line-height:1.2;font-weight:bold',
      '.dateline': `margin:0;font-size:14px;color:${muted}`,
      h2: 'border-top:0',
      h3: `color:${text}`,
    },
  }),
};
