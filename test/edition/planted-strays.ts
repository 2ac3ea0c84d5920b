import sharp from 'sharp';
import { page } from '../support/campaign.ts';
import { marker } from './planted-campaign.ts';
import { svg } from './read.ts';

const hid = `${marker}stray`;

/** What a planted campaign's site must leave out, or clean, without a question. */
export async function strayFiles() {
  const photo = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } })
    .withExif({ IFD0: { Artist: hid, ImageDescription: hid } })
    .jpeg()
    .toBuffer();
  const unseen = ['opacity="0" y="15"', 'fill="transparent" y="15"', 'x="900" y="15"', 'y="-400"'];
  const drawing = svg('Keep').replace(
    '</svg>',
    `${unseen.map((how) => `<text ${how}>${hid}</text>`).join('')}<metadata>${hid}</metadata></svg>`,
  );
  const backups = ['lore/odo.mdx.bak', 'lore/odo.mdx~', 'lore/.odo.mdx.swp'];
  const hidden = ['.env', '.git/config', 'maps/.notes', 'about.html.bak', 'about.html~'];
  return {
    ...Object.fromEntries(
      [...backups, ...hidden.map((name) => `../public/${name}`)].map((name) => [name, hid]),
    ),
    'lore/keep.md': page({ title: 'Keep' }, '![Plan](keep.svg) ![Gate](gate.jpg) [Download](gate.jpg)'),
    'things/keep.svg': drawing,
    'things/gate.jpg': photo,
    '../public/keep.svg': drawing,
    '../public/gate.jpg': photo,
  };
}

// A page with HTML is read twice, and both readings' doubts must count.
const note = (text: string) => ({ 'lore/note.md': page({ title: 'Note' }, `<div>Open.</div>\n\n${text}`) });
const copy = (name: string) => ({ [`lore/${name}.mdx`]: page({ title: 'Old Odo' }, hid) });

/** Slips whose meaning or end is in doubt. Each must stop the build, which names its first file. */
export const doubtfulSlips: Record<string, Record<string, string>> = {
  'a secret callout that goes on as a quotation': note(`> [!secret]\n> ${hid}\n\n> ${hid}`),
  'two notes that are each left open': note(`%% ${hid}\n\nOpen.\n\n%% ${hid}`),
  'a range announced within a paragraph': note(`Open. The rest is\nfor the GM only.\n\n${hid}`),
  'a note to the GM': note(`To the GM: he is ${hid}`),
  'a range with no end': note(`<!-- secret start -->\n\n${hid}`),
  "git's conflict marks": note(`<<<<<<< HEAD\n<Secret>${hid}</Secret>\n=======\n${hid}\n>>>>>>> main`),
  "Dropbox's conflict copy": copy("odo (Anna's conflicted copy 2020-01-02)"),
  "Syncthing's conflict copy": copy('odo.sync-conflict-20200102-101112-ABCDEFG'),
  "OneDrive's conflict copy": copy('odo-DESKTOP-4F2K9QX'),
  'a secret in a text download': {
    'things/clues.txt': `<Secret>${hid}</Secret>`,
    ...note('[Clues](clues.txt)'),
  },
  'an issue named by its former id': {
    ...note(`<Secret until="nine">${hid}</Secret>`),
    'issues/9.md': page({ title: 'Nine', date: '2020-01-09', formerly: ['nine'] }, 'Open.'),
  },
};
