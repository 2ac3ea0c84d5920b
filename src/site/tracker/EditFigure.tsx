/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Figure } from './fight.ts';
import { FigureFields } from './FigureFields.tsx';
import { baseRange, readWhole } from './initiative.ts';
import { editFigure, removeFigure, type Step } from './steps.ts';
import type { Act } from './Tracker.tsx';

interface Props {
  figure: Figure;
  act: Act;
  onClose(): void;
}

export function EditFigure({ figure, act, onClose }: Props): JSX.Element {
  const { id, side } = figure;
  const dialog = useRef<HTMLDialogElement>(null);
  const [name, setName] = useState(figure.name);
  const [base, setBase] = useState(String(figure.base));
  const { number } = readWhole(base, baseRange);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  function finish(step?: Step): void {
    dialog.current?.close();
    onClose();
    if (step) act(step);
  }

  function save(event: Event): void {
    event.preventDefault();
    if (number !== undefined) finish(editFigure(id, { name: name.trim() || figure.name, base: number }));
  }

  // The focus starts on a button, since a text box would raise a phone's keyboard over the rest.
  return (
    <dialog ref={dialog} aria-label={figure.name} onClose={onClose}>
      <form onSubmit={save}>
        <FigureFields id="edit" name={name} base={base} onName={setName} onBase={setBase} />
        <div class="pair">
          <button type="button" onClick={() => finish(removeFigure(id))}>
            Remove
          </button>
          <button
            type="button"
            onClick={() => finish(editFigure(id, { side: side === 'ours' ? 'theirs' : 'ours' }))}
          >
            Change sides
          </button>
          <button type="button" class="broad" onClick={() => finish(editFigure(id, { out: true }))}>
            Out of the fight
          </button>
          <button type="button" autofocus onClick={() => finish()}>
            Cancel
          </button>
          <button class="primary">Save</button>
        </div>
      </form>
    </dialog>
  );
}
