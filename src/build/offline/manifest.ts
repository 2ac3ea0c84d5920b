import { addressOf, fileNameOf } from '../../base/address.ts';
import * as routes from '../../base/routes.ts';
import type { Edition } from '../../edition/index.ts';
import { drawIcon } from '../../formats/icon.ts';

const iconSizes = [192, 512];

/** What lets a phone install the site. Addresses are relative to the manifest, so each folder is its own app. */
export function manifestOf({ config, look }: Edition): string {
  const icons = iconSizes.flatMap((size) =>
    ['any', 'maskable'].map((purpose) => ({
      src: iconName(size),
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose,
    })),
  );
  return JSON.stringify({
    name: config.title,
    description: config.description,
    lang: config.lang,
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: look.palettes.day.paper,
    theme_color: look.masthead.paper,
    icons,
  });
}

export async function usualIcons({ look }: Edition): Promise<[name: string, content: Uint8Array][]> {
  return Promise.all(iconSizes.map(async (size) => [iconName(size), await drawIcon(look, size)]));
}

function iconName(size: number): string {
  return fileNameOf(addressOf(routes.icon, { size: String(size) }));
}
