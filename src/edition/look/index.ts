import { once } from '../../base/lazy.ts';
import type { Palettes } from '../../base/palette.ts';
import { didYouMean } from '../../base/problems.ts';
import { themes, type Theme, type ThemeName } from '../../base/themes.ts';
import type { Campaign } from '../../campaign/page.ts';
import type { Report } from '../entry.ts';
import { attachmentFinder } from '../links/attachments.ts';
import type { OwnColours } from './colours.ts';
import type { Look } from './model.ts';
import { describeLogo, describeShown, fileReader } from './pictures.ts';

/** Finds what the settings and `theme.css` name. A campaign that names nothing loads no library for it. */
export async function makeLook(campaign: Campaign, report: Report): Promise<Look> {
  const { config, placeOfSetting } = campaign;
  const readFile = fileReader(
    campaign.root,
    once(() => attachmentFinder(campaign)),
    report,
  );
  const logo = config.logo ? await readFile(config.logo, placeOfSetting(['logo']), describeLogo) : undefined;
  const banner = config.banner
    ? await readFile(config.banner, placeOfSetting(['banner']), describeShown)
    : undefined;
  const sheet =
    campaign.stylesheet &&
    (await (await import('./stylesheet.ts')).publishStylesheet(campaign.stylesheet, readFile, report));
  const palettesOf = await colourer(campaign, sheet?.colours, report);

  const inTheme = (name: ThemeName): Look => {
    const [theme, palettes] = [themes[name], palettesOf(themes[name])];
    return {
      theme,
      palettes,
      masthead: palettes[theme.darkMasthead ? 'night' : 'day'],
      logo,
      banner,
      stylesheet: sheet?.published,
      files: [logo, sheet, banner].flatMap((each) => each?.files ?? []),
      inTheme,
    };
  };
  return inTheme(config.theme);
}

async function colourer(
  { config, placeOfSetting }: Campaign,
  own: OwnColours | undefined,
  report: Report,
): Promise<(theme: Theme) => Palettes> {
  if (!config.accent && !own) return ({ day, night }) => ({ day, night });
  const { colourNames, makePalettes, readAccent } = await import('./colours.ts');
  const accent = config.accent && readAccent(config.accent);
  if (config.accent && !accent) {
    const otherwise = 'Give a name such as teal, or a code such as #7a1f1f.';
    const fix = /\d/.test(config.accent) ? otherwise : didYouMean(config.accent, colourNames, otherwise);
    report(placeOfSetting(['accent']), `"${config.accent}" is not a colour.`, fix);
  }
  return (theme) => makePalettes(theme, accent, own);
}
