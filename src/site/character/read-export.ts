import { decode, encode } from '../storage/format.ts';
import { rosterFormat, type Character, type Roster } from './roster.ts';

const largestFile = 1_000_000;

/** Matching an import against the sheet compares every pair, which this keeps quick. */
const mostCharacters = 500;

/** The characters in some exported text, or a sentence on why there are none. `source` starts that sentence. */
function readExport(text: string, source: string, fault: string): Roster | string {
  const roster = decode(rosterFormat, text);
  if (roster === 'newer') return `${source} comes from a newer version of the site. Nothing was changed.`;
  if (roster === 'unreadable') return `${source} ${fault}. Nothing was changed.`;
  return roster.characters.length > mostCharacters
    ? `${source} has more than ${mostCharacters} characters. Nothing was changed.`
    : roster;
}

export async function readFile(file: File): Promise<Roster | string> {
  const text = file.size > largestFile ? '' : await file.text().catch(() => '');
  return readExport(
    text,
    `“${file.name}”`,
    'is not a file of characters from Export, or has been damaged since',
  );
}

/** The fragment of a link that restores a character. Browsers never send a fragment to the host. */
export function restoringFragment(character: Character): string {
  return `#${new URLSearchParams({ restore: encode(rosterFormat, { characters: [character] }) })}`;
}

/** Undefined for a fragment that `restoringFragment` didn't make. */
export function readFragment(fragment: string): Roster | string | undefined {
  const text = new URLSearchParams(fragment.slice(1)).get('restore');
  return text === null ? undefined : readExport(text, 'This link', 'has been cut short or damaged');
}
