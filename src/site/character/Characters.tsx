/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../language/browser.ts';
import { Field } from '../components/Field.tsx';
import { newId } from '../storage/new-id.ts';
import { StorageNotice } from '../storage/StorageNotice.tsx';
import { useStorageAtRisk } from '../storage/use-storage-at-risk.ts';
import { useStore } from '../storage/use-store.ts';
import { choose, edit, remove } from './changes.ts';
import { FigureField } from './FigureField.tsx';
import { RestoreLink } from './RestoreLink.tsx';
import { activeCharacter, figureOf, nameOf, rosterFormat, type Character } from './roster.ts';
import type { SheetField } from './sheet.ts';
import { ImportExport } from './ImportExport.tsx';

function blank(): Character {
  return { id: newId(), name: '', figures: {} };
}

export function Characters({ sheet }: { sheet: SheetField[] }): JSX.Element {
  const storage = useStore(rosterFormat);
  const { data: roster, change } = storage;
  // A new character is a draft, which is saved once something is typed in it.
  // Its id is random, and stays out of the HTML so that every build gives the same bytes.
  const [draft, setDraft] = useState(blank);
  const [wantsDraft, setWantsDraft] = useState(false);
  const saved = wantsDraft ? undefined : activeCharacter(roster);
  const character = saved ?? draft;
  const atRisk = useStorageAtRisk(roster.characters.length > 0);
  const nameBox = useRef<HTMLInputElement>(null);
  const asked = new Set(sheet.map(({ name }) => name));
  const unasked = Object.entries(character.figures).filter(([key, figure]) => figure && !asked.has(key));

  function switchTo(id: string): void {
    setWantsDraft(false);
    change(choose(id));
  }

  function enter(edits: Partial<Character>): void {
    change(edit(character, edits));
    if (saved) return;
    setDraft(blank());
    setWantsDraft(false);
  }

  function startAnother(): void {
    setWantsDraft(true);
    nameBox.current?.focus();
  }

  function deleteThis(): void {
    if (!confirm(t('Delete {name}?', { name: nameOf(character) }))) return;
    change(remove(character));
    nameBox.current?.focus();
  }

  // Disabled until what is saved has been read, or else typing would land on the wrong character.
  return (
    <fieldset disabled={!storage.ready}>
      <StorageNotice storage={storage} fileName="characters-unopened.json" />
      <div class="switcher">
        <select
          aria-label={t('Character')}
          value={saved?.id ?? ''}
          onChange={(event) => switchTo(event.currentTarget.value)}
        >
          {roster.characters.map((each) => (
            <option value={each.id}>{nameOf(each)}</option>
          ))}
          {!saved && <option value="">{t('New character')}</option>}
        </select>
        <button type="button" aria-label={t('New character')} onClick={startAnother}>
          {t('New')}
        </button>
      </div>
      <div class="inputs">
        <Field id="_name" label={t('Name')} class="broad">
          {(controlProps) => (
            <input
              {...controlProps}
              ref={nameBox}
              name="name"
              autocomplete="off"
              value={character.name}
              onInput={(event) => enter({ name: event.currentTarget.value })}
            />
          )}
        </Field>
        {sheet.map((input) => (
          <FigureField
            input={input}
            text={figureOf(character, input.name)}
            onText={(text) => enter({ figures: { [input.name]: text } })}
          />
        ))}
      </div>
      {unasked.length > 0 && (
        <p class="meta">
          {t('Also kept, though no calculator asks for them now: {figures}.', {
            figures: unasked.map((pair) => pair.join(' ')).join(', '),
          })}
        </p>
      )}
      <ImportExport storage={storage} sheet={sheet} onChosen={() => setWantsDraft(false)}>
        <button type="button" disabled={!saved} onClick={deleteThis}>
          {t('Delete')}
        </button>
      </ImportExport>
      {saved && (atRisk || storage.problem) && <RestoreLink character={saved} />}
    </fieldset>
  );
}
