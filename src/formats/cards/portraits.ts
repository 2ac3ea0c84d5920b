import type { Edition, Page } from '../../edition/index.ts';
import { addressStem } from '../../edition/media/address.ts';
import type { MediaFile } from '../../edition/media/model.ts';

const side = 720;

/** Chat programs show no SVG, so a page whose `image` is one has a copy for them. */
export function portraitCopy({ image }: Page, { look }: Edition): MediaFile | undefined {
  const { source, picture } = image?.asset ?? {};
  if (!source || !picture?.src.endsWith('.svg')) return undefined;
  const { paper } = look.palettes.day;
  const scale = side / Math.max(picture.width, picture.height);
  const across = (length: number): number => Math.max(Math.round(length * scale), 1);
  return {
    address: `${addressStem('card', Buffer.from(picture.src + paper))}.jpg`,
    costly: true,
    async content() {
      const { drawBanner } = await import('../../edition/look/banner.ts');
      return drawBanner({ source }, paper, across(picture.width), across(picture.height));
    },
  };
}
