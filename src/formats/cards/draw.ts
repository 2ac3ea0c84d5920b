import sharp, { type OverlayOptions } from 'sharp';
import { drawBanner } from '../../edition/look/banner.ts';
import { drawLogo } from '../../edition/look/logo.ts';
import type { Look } from '../../edition/look/model.ts';
import { designs, foot, height, margin, width } from './designs.ts';
import { fitText, type Face } from './lettering.ts';

export interface CardText {
  /** The newsletter's, if the title is something else. */
  name?: string;
  title: string;
  note: string;
}

/** One of the things that are stacked on a card. `draw` gives its SVG. */
interface Block {
  height: number;
  draw(top: number): string;
}

const gap = 20;

/** A card for chat: the masthead, or an issue's headline under the newsletter's name. */
export async function drawCard({ name, title, note }: CardText, look: Look): Promise<Buffer> {
  const { theme, masthead: inks, banner } = look;
  const design = designs[theme.name](inks, theme.fonts);
  const top = banner ? 220 : 0;
  const [start, end] = [top + (banner ? 30 : 76), foot - 70];
  const pictures: OverlayOptions[] = [];
  if (banner) pictures.push({ input: await drawBanner(banner, inks.paper, width, top), left: 0, top: 0 });

  // Under a banner there is no room above the words, so the logo stands beside them.
  const logoSide = 130;
  const logo = look.logo && (await drawLogo(look.logo, inks.paper, banner ? logoSide : 480, logoSide));
  const logoSize = logo && (await sharp(logo).metadata());
  const left = margin + (logoSize && banner ? logoSize.width + 36 : 0);
  const room = width - margin - left;
  const leftOf = (across: number): number => (design.centred ? left + (room - across) / 2 : left);

  function words(
    text: string,
    face: Face,
    ink: string,
    most: number,
    largest: number,
    leading: number,
  ): Block {
    const { size, lines } = fitText(text, face, {
      width: room,
      height: most,
      largest,
      smallest: Math.min(largest * 0.8, 44),
      leading,
    });
    const draw = (y: number): string[] =>
      lines.map((line, index) => {
        const place = `${leftOf(line.width * size)} ${y + size * (leading * (index + 0.5) + 0.33)}`;
        return `<g fill="${ink}" transform="translate(${place}) scale(${size})">${line.outlines}</g>`;
      });
    return { height: lines.length * size * leading, draw: (y) => draw(y).join('') };
  }

  const above: Block[] = [];
  if (logoSize && banner)
    pictures.push({ input: logo, left: margin, top: Math.round((start + end - logoSize.height) / 2) });
  else if (logoSize) {
    const place = (y: number): OverlayOptions => ({
      input: logo,
      left: Math.round(leftOf(logoSize.width)),
      top: Math.round(y),
    });
    above.push({ height: logoSize.height, draw: (y) => (pictures.push(place(y)), '') });
  }
  const nameInk = design.titleInk === inks.structure ? inks.touch : inks.structure;
  if (name) above.push(words(name, design.title, nameInk, 0, 42, 1.1));
  const below = words(note, design.note, inks.muted, name || banner || logo ? 0 : 100, 34, 1.35);
  const heightOf = (blocks: Block[]): number => blocks.reduce((sum, block) => sum + block.height + gap, -gap);
  const free = end - start - heightOf([...above, below]) - gap;
  const blocks = [
    ...above,
    words(title, design.title, design.titleInk, free, name ? 104 : 140, 1.06),
    below,
  ].filter((block) => block.height > 0);

  let y = (start + end - heightOf(blocks)) / 2;
  const drawn = blocks.map((block) => block.draw((y += block.height + gap) - block.height - gap));
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">` +
    `<rect width="100%" height="100%" fill="${inks.paper}"/>${design.ground(top)}${drawn.join('')}</svg>`;
  return sharp(Buffer.from(svg))
    .composite(pictures)
    .jpeg({ quality: 88, chromaSubsampling: '4:4:4' })
    .toBuffer();
}
