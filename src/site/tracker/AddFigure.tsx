/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { figureOf, nameOf, rosterFormat, type Character } from '../character/roster.ts';
import { announce } from '../client/announce.ts';
import { load } from '../storage/load.ts';
import { newId } from '../storage/new-id.ts';
import { sideNames, sides, type Fight, type Side } from './fight.ts';
import { FigureFields } from './FigureFields.tsx';
import { baseRange, readWhole } from './initiative.ts';
import { addFigure } from './steps.ts';
import type { Act } from './Tracker.tsx';

export function AddFigure({ fight, act }: { fight: Fight; act: Act }): JSX.Element {
  // Both stay after adding, so that three taps make three orcs.
  const [name, setName] = useState('');
  const [base, setBase] = useState<string>();
  const [characters] = useState(() => load(rosterFormat).data.characters);
  const absent = characters.filter((each) => !fight.figures.some((figure) => figure.name === nameOf(each)));

  const form = useRef<HTMLElement>(null);
  const stoodAt = useRef<number>();
  const top = (): number => form.current?.getBoundingClientRect().top ?? 0;

  // The list grows above the form, whose buttons must stay under the thumb.
  useLayoutEffect(() => {
    if (stoodAt.current !== undefined) scrollBy({ top: top() - stoodAt.current, behavior: 'instant' });
    stoodAt.current = undefined;
  }, [fight]);

  function add(name: string, base: number, side: Side): void {
    stoodAt.current = top();
    act(addFigure({ id: newId(), name, side, base }));
    announce(`Added ${name}`);
  }

  function addTyped(side: Side): void {
    const { number } = readWhole(base ?? '', baseRange);
    if (number !== undefined) return add(name.trim() || (side === 'ours' ? 'Ally' : 'Foe'), number, side);
    setBase(base ?? '');
    document.getElementById('new-base')?.focus();
  }

  return (
    <section class="no-print" ref={form}>
      <h2>Add a figure</h2>
      <FigureFields id="new" name={name} base={base} onName={setName} onBase={setBase} />
      <div class="pair">
        {sides.map((side) => (
          <button type="button" onClick={() => addTyped(side)}>
            Add to {sideNames[side].toLowerCase()}
          </button>
        ))}
        {absent.map((character) => {
          const base = baseOf(character);
          return (
            base !== undefined && (
              <button key={character.id} type="button" onClick={() => add(nameOf(character), base, 'ours')}>
                Add {nameOf(character)} ({base})
              </button>
            )
          );
        })}
      </div>
    </section>
  );
}

function baseOf(character: Character): number | undefined {
  const [agility, perception] = ['AG', 'PC'].map(
    (from) => readWhole(figureOf(character, from), baseRange).number,
  );
  return agility === undefined || perception === undefined ? undefined : agility + perception;
}
