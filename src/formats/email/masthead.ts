import type { Element } from 'hast';
import { drawLogo } from '../../edition/look/logo.ts';
import type { Look } from '../../edition/look/model.ts';
import { element } from '../../edition/markup/index.ts';
import { drawBanner } from '../../edition/look/banner.ts';
import type { Attachment } from './downloads.ts';
import { columnWidth } from './pictures.ts';

export interface MastheadPictures {
  logo?: Element;
  banner?: Element;
  attachments: Attachment[];
}

/** The logo and the banner as parts of a message, drawn at twice their size for sharp screens. */
export async function mastheadPictures({
  masthead,
  palettes,
  logo,
  banner,
}: Look): Promise<MastheadPictures> {
  const attachments: Attachment[] = [];
  function enclose(filename: string, content: Buffer, width: number): Element {
    const cid = `${filename}@questcrier`;
    attachments.push({ cid, filename, content });
    return element('img', { src: `cid:${cid}`, alt: '', width });
  }
  const pictures: MastheadPictures = { attachments };
  if (logo) {
    const width = Math.ceil(Math.min(240, (64 * logo.width) / logo.height));
    pictures.logo = enclose('logo.png', await drawLogo(logo, masthead.paper, width * 2, 128), width);
  }
  if (banner) {
    const height = Math.ceil(Math.min(220, (columnWidth * banner.height) / banner.width));
    const content = await drawBanner(banner, palettes.day.paper, columnWidth * 2, height * 2);
    pictures.banner = enclose('banner.jpg', content, columnWidth);
  }
  return pictures;
}
