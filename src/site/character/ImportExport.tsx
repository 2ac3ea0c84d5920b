/** @jsxImportSource preact */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Input } from '../../formula/calculator.ts';
import { t } from '../../language/browser.ts';
import { announce } from '../client/announce.ts';
import { download } from '../storage/download.ts';
import { encode } from '../storage/format.ts';
import { unusedName } from '../storage/names.ts';
import { newId } from '../storage/new-id.ts';
import type { StoreState } from '../storage/use-store.ts';
import { add, choose, edit } from './changes.ts';
import { matchImported, type Match } from './match.ts';
import { readFile, readFragment } from './read-export.ts';
import { nameOf, rosterFormat, type Character, type Roster } from './roster.ts';
import { UpdateOffer, type Choice } from './UpdateOffer.tsx';

interface Props {
  storage: StoreState<Roster>;
  sheet: Input[];
  /** Called when an import has chosen a character. */
  onChosen(): void;
  /** More buttons for the same row. */
  children: ComponentChildren;
}

/** Export, and import from a file or a restoring link. An import changes a saved character only if the player agrees. */
export function ImportExport({ storage, sheet, onChosen, children }: Props): JSX.Element {
  const { data: roster, change } = storage;
  const picker = useRef<HTMLInputElement>(null);
  const notice = useRef<HTMLParagraphElement>(null);
  const [outcome, setOutcome] = useState<string[]>([]);
  const [[offer, ...laterOffers], setOffers] = useState<Match[]>([]);

  function chosen({ id }: Character): void {
    change(choose(id));
    onChosen();
  }

  /** Adds them, each with an id and a name that nobody here has. */
  function addAll(imported: Character[]): Character[] {
    const all = [...roster.characters];
    for (const character of imported) {
      const id = all.some((each) => each.id === character.id) ? newId() : character.id;
      const others = all.map((each) => ({ name: nameOf(each) }));
      const name = unusedName(nameOf(character), others);
      all.push({ ...character, id, name: name === nameOf(character) ? character.name.trim() : name });
    }
    const added = all.slice(roster.characters.length);
    if (added.length > 0) change(add(added));
    return added;
  }

  function take(found: Roster | string): void {
    if (typeof found === 'string') return setOutcome([found]);
    const matches = matchImported(found.characters, roster.characters);
    const fresh = matches.flatMap(({ imported, saved }) => (saved ? [] : imported));
    const added = addAll(fresh);
    const known = matches.flatMap(({ saved, isKnown }) => (saved && isKnown ? saved : []));
    const active = matches.find(({ imported }) => imported.id === found.active);
    const first = active && (active.isKnown ? active.saved : added[fresh.indexOf(active.imported)]);
    const toChoose = first ?? added[0] ?? known[0];
    if (toChoose) chosen(toChoose);
    const namesOf = (some: Character[]): string[] => (some.length > 0 ? [some.map(nameOf).join(', ')] : []);
    setOutcome(
      matches.length > 0
        ? [
            ...namesOf(added).map((name) => t('Added {name}.', { name })),
            ...namesOf(known).map((name) => t('Already here: {name}.', { name })),
          ]
        : [t('There is no character in it. Nothing was changed.')],
    );
    setOffers(matches.filter(({ saved, isKnown }) => saved && !isKnown));
  }

  function decide({ imported, saved, changed }: Required<Match>, choice: Choice): void {
    let words = t('Left {name} unchanged.', { name: nameOf(saved) });
    if (choice === 'update') {
      const name = imported.name.trim() || saved.name;
      change(edit(saved, { name, figures: changed }));
      onChosen();
      words = t('Updated {name}.', { name: nameOf({ ...saved, name }) });
    } else if (choice === 'both') {
      const [copy] = addAll([imported]) as [Character];
      chosen(copy);
      words = t('Added {name}.', { name: nameOf(copy) });
    }
    setOutcome([...outcome, words]);
    setOffers(laterOffers);
  }

  /** A file is read, and a link may be followed, some time after the render that set them up. */
  const latestTake = useRef(take);
  latestTake.current = take;

  async function importFile(chooser: HTMLInputElement): Promise<void> {
    const file = chooser.files?.[0];
    if (!file) return;
    const found = await readFile(file);
    // Choosing the same file again fires no event unless the chooser is empty.
    chooser.value = '';
    latestTake.current(found);
  }

  useEffect(() => {
    if (!storage.ready) return;
    const importLink = (): void => {
      const found = readFragment(location.hash);
      if (found === undefined) return;
      // Left in the address, it would bring the old figures back at every reload.
      history.replaceState(history.state, '', location.pathname);
      latestTake.current(found);
    };
    importLink();
    addEventListener('hashchange', importLink);
  }, [storage.ready]);

  useEffect(() => {
    if (outcome.length === 0) return;
    announce(outcome.join(' '));
    notice.current?.scrollIntoView({ block: 'center' });
  }, [outcome]);

  return (
    <>
      <div class="actions">
        <button
          type="button"
          disabled={roster.characters.length === 0}
          onClick={() => download('characters.json', encode(rosterFormat, roster))}
        >
          {t('Export')}
        </button>
        <button type="button" onClick={() => picker.current?.click()}>
          {t('Import')}
        </button>
        <input ref={picker} type="file" hidden onChange={(event) => importFile(event.currentTarget)} />
        {children}
      </div>
      {outcome.length > 0 && (
        <p class="notice" ref={notice}>
          {outcome.join(' ')}
        </p>
      )}
      {offer && (
        <UpdateOffer
          key={offer}
          match={offer as Required<Match>}
          sheet={sheet}
          onChoice={(choice) => decide(offer as Required<Match>, choice)}
        />
      )}
    </>
  );
}
