import { t } from '../../language/browser.ts';
import { decode, encode } from '../storage/format.ts';
import { rosterFormat, type Character, type Roster } from './roster.ts';

const largestFile = 1_000_000;

/** Matching an import against the sheet compares every pair, which this keeps quick. */
const mostCharacters = 500;

/** The characters in some exported text, or a sentence on why there are none. `fault` is the one for damaged text. */
function readExport(text: string, source: string, fault: string): Roster | string {
  const roster = decode(rosterFormat, text);
  const unchanged = t('Nothing was changed.');
  if (roster === 'newer')
    return `${t('{source} comes from a newer version of the site.', { source })} ${unchanged}`;
  if (roster === 'unreadable') return `${fault} ${unchanged}`;
  return roster.characters.length > mostCharacters
    ? `${t('{source} has more than {most} characters.', { source, most: mostCharacters })} ${unchanged}`
    : roster;
}

export async function readFile(file: File): Promise<Roster | string> {
  const text = file.size > largestFile ? '' : await file.text().catch(() => '');
  const source = t('“{text}”', { text: file.name });
  return readExport(
    text,
    source,
    t('{source} is not a file of characters from Export, or has been damaged since.', { source }),
  );
}

/** The fragment of a link that restores a character. Browsers never send a fragment to the host. */
export function restoringFragment(character: Character): string {
  return `#${new URLSearchParams({ restore: encode(rosterFormat, { characters: [character] }) })}`;
}

/** Undefined for a fragment that `restoringFragment` didn't make. */
export function readFragment(fragment: string): Roster | string | undefined {
  const text = new URLSearchParams(fragment.slice(1)).get('restore');
  return text === null
    ? undefined
    : readExport(text, t('This link'), t('This link has been cut short or damaged.'));
}
