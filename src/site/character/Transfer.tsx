/** @jsxImportSource preact */
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { announce } from '../client/announce.ts';
import { download } from '../storage/download.ts';
import { encode } from '../storage/format.ts';
import { newId } from '../storage/new-id.ts';
import type { Kept } from '../storage/use-store.ts';
import { add, newcomers, readFile } from './changes.ts';
import { nameOf, rosterFormat, type Roster } from './roster.ts';

interface Props {
  kept: Kept<Roster>;
  /** More buttons for the same row. */
  children: ComponentChildren;
}

export function Transfer({ kept: { data: roster, change }, children }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState('');

  async function take(file: File): Promise<string> {
    const found = await readFile(file);
    if (typeof found === 'string') return found;
    const arriving = newcomers(found, roster).map((character) => ({ ...character, id: newId() }));
    if (arriving.length === 0) return `“${file.name}” has no character who isn’t here already.`;
    change(add(arriving));
    return `Added ${arriving.map(nameOf).join(', ')}.`;
  }

  async function importChosen(chooser: HTMLInputElement): Promise<void> {
    const file = chooser.files?.[0];
    if (!file) return;
    const words = await take(file);
    // Or else choosing the same file again would do nothing.
    chooser.value = '';
    setOutcome(words);
    announce(words);
  }

  return (
    <>
      <div class="actions">
        <button
          type="button"
          disabled={roster.characters.length === 0}
          onClick={() => download('characters.json', encode(rosterFormat, roster))}
        >
          Export
        </button>
        <button type="button" onClick={() => picker.current?.click()}>
          Import
        </button>
        <input ref={picker} type="file" hidden onChange={(event) => importChosen(event.currentTarget)} />
        {children}
      </div>
      {outcome && <p class="notice">{outcome}</p>}
    </>
  );
}
