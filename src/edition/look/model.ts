import type { Address } from '../../base/address.ts';
import type { Palette, Palettes } from '../../base/palette.ts';
import type { Theme, ThemeName } from '../../base/themes.ts';
import type { MediaFile, Picture } from '../media/model.ts';

export interface LookPicture extends Picture {
  /** An absolute path, which is never published. */
  source: string;
  files: MediaFile[];
}

export interface Logo extends LookPicture {
  /** Set if it has no ground of its own, and would vanish on paper that is as dark or as light. */
  tone?: 'dark' | 'light';
}

/** How a site looks: a theme, and what the GM has made of it. */
export interface Look {
  theme: Theme;
  /** The theme's, with the accent and the colours of `theme.css`. */
  palettes: Palettes;
  /** The masthead's colours by day, which are also those of the icon and of cards. */
  masthead: Palette;
  logo?: Logo;
  banner?: LookPicture;
  /** The published `theme.css`, and the fonts that it declares. */
  stylesheet?: { address: Address; fonts: Address[] };
  /** All that those three publish. */
  files: MediaFile[];
  /** The same choices on another theme, for the desk to show. */
  inTheme(name: ThemeName): Look;
}
