/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Input } from '../../formula/calculator.ts';
import { Field } from '../components/Field.tsx';
import { newId } from '../storage/new-id.ts';
import { TroubleNotice } from '../storage/TroubleNotice.tsx';
import { useStore } from '../storage/use-store.ts';
import { edit, remove } from './changes.ts';
import { Figure } from './Figure.tsx';
import { activeCharacter, figureOf, nameOf, rosterFormat, type Character } from './roster.ts';
import { Transfer } from './Transfer.tsx';

function blank(): Character {
  return { id: newId(), name: '', figures: {} };
}

export function Characters({ sheet }: { sheet: Input[] }): JSX.Element {
  const kept = useStore(rosterFormat);
  const { data: roster, change } = kept;
  // A first visit shows a blank sheet, which is saved once something is typed in it.
  // Its id is random, and stays out of the page so that every build gives the same bytes.
  const [first] = useState(blank);
  const character = activeCharacter(roster) ?? first;
  const nameBox = useRef<HTMLInputElement>(null);
  const asked = new Set(sheet.map(({ name }) => name));
  const unasked = Object.entries(character.figures).filter(([key, figure]) => figure && !asked.has(key));

  function choose(active: string): void {
    change((saved) => ({ ...saved, active }));
  }

  function startAnother(): void {
    change(edit(blank(), {}));
    nameBox.current?.focus();
  }

  function deleteThis(): void {
    if (!confirm(`Delete ${nameOf(character)}?`)) return;
    change(remove(character));
    nameBox.current?.focus();
  }

  // Disabled until what is saved has been read, or else typing would land on the wrong character.
  return (
    <fieldset disabled={!kept.ready}>
      <TroubleNotice kept={kept} fileName="characters-unopened.json" />
      <div class="switcher">
        <select
          aria-label="Character"
          value={character === first ? '' : character.id}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {(character === first ? [first] : roster.characters).map((each) => (
            <option value={each === first ? '' : each.id}>{nameOf(each)}</option>
          ))}
        </select>
        <button
          type="button"
          aria-label="New character"
          disabled={character === first}
          onClick={startAnother}
        >
          New
        </button>
      </div>
      <div class="inputs">
        <Field id="_name" label="Name" class="broad">
          {(wiring) => (
            <input
              {...wiring}
              ref={nameBox}
              name="name"
              autocomplete="off"
              value={character.name}
              onInput={(event) => change(edit(character, { name: event.currentTarget.value }))}
            />
          )}
        </Field>
        {sheet.map((input) => (
          <Figure
            input={input}
            text={figureOf(character, input.name)}
            onText={(text) => change(edit(character, { figures: { [input.name]: text } }))}
          />
        ))}
      </div>
      {unasked.length > 0 && (
        <p class="meta">
          Also kept, though no calculator asks for them now:{' '}
          {unasked.map((pair) => pair.join(' ')).join(', ')}.
        </p>
      )}
      <Transfer kept={kept}>
        <button type="button" disabled={character === first} onClick={deleteThis}>
          Delete
        </button>
      </Transfer>
    </fieldset>
  );
}
