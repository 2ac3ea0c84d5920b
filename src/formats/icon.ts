import { iconSvg } from '../base/icon.ts';
import { memoize } from '../base/lazy.ts';
import type { Look } from '../edition/look/model.ts';
import { addressStem } from '../edition/media/address.ts';
import type { MediaFile } from '../edition/media/model.ts';

/** The site's icon as a PNG: its logo, or else its theme's mark. A phone may cut all but the middle away. */
export async function drawIcon(look: Look, size: number, share = 0.66): Promise<Buffer> {
  const { theme, palettes, logo } = look;
  if (logo) {
    const { logoIcon } = await import('../edition/look/logo.ts');
    return logoIcon(logo, look.masthead.paper, size, share);
  }
  const { default: sharp } = await import('sharp');
  return sharp(Buffer.from(iconSvg(theme.name, palettes)))
    .resize(size)
    .png()
    .toBuffer();
}

/** The icon of a browser's tab. A theme's mark is so small that its address holds it. */
export const tabIcon = memoize((look: Look): { address: string; file?: MediaFile } => {
  if (!look.logo)
    return { address: `data:image/svg+xml,${encodeURIComponent(iconSvg(look.theme.name, look.palettes))}` };
  const address = `${addressStem('icon', Buffer.from(look.logo.src + look.masthead.paper))}.png`;
  return { address, file: { address, costly: true, content: () => drawIcon(look, 64, 0.94) } };
});
