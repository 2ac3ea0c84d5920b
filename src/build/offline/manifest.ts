import { readFileSync } from 'node:fs';
import type { Edition } from '../../edition/index.ts';

const iconSizes = [192, 512];

/** What lets a phone install the site. Addresses are relative to the manifest, so each folder is its own app. */
export function manifestOf({ config }: Edition): string {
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
    background_color: '#f8f4ea',
    theme_color: '#211c16',
    icons,
  });
}

export function usualIcons(): [name: string, content: Uint8Array][] {
  const folder = new URL('../../../src/build/offline/icons/', import.meta.url);
  return iconSizes.map(iconName).map((name) => [name, readFileSync(new URL(name, folder))]);
}

function iconName(size: number): string {
  return `icon-${size}.png`;
}
