import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { blank, valueAt } from '../../../authoring/forms/form-value.ts';
import { splitNames } from '../../../campaign/reader-names.ts';
import { ChangeReader } from '../readers/ChangeReader.tsx';
import { ReaderTicks } from '../readers/ReaderTicks.tsx';
import '../readers/readers.css';
import { useReaders } from '../readers/use-readers.ts';
import type { PartProps } from './Controls.tsx';

function namesAt({ form, path }: PartProps): string[] {
  return valueAt(form.value!, path).items.flatMap(({ text }) => splitNames(text));
}

/** A page's `for`. Taking out the last name would give the page to everyone, so that has a button of its own. */
export function ForPart(props: PartProps): JSX.Element {
  const { form, path } = props;
  const [readers, chosen] = [useReaders(), namesAt(props)];
  const [refusals, setRefusals] = useState(0);
  const isWritten = chosen.length > 0 || valueAt(form.value!, path).written !== undefined;
  function write(names: string[]): void {
    setRefusals(0);
    form.change(path, {
      items: names.map((text) => ({ ...blank, text, changed: true })),
      written: undefined,
    });
  }
  return (
    <>
      <ReaderTicks
        readers={readers}
        chosen={chosen}
        onChange={(names) => (names.length > 0 ? write(names) : setRefusals(refusals + 1))}
      />
      {refusals > 0 && <p role="alert">Tick another reader first, or give the page to every player.</p>}
      {isWritten ? (
        <button type="button" class="quiet" onClick={() => write([])}>
          Give it to every player
        </button>
      ) : (
        <p class="meta">
          {readers.length > 0
            ? 'With nobody ticked, it is for every player.'
            : 'Add them under Readers first.'}
        </p>
      )}
    </>
  );
}

/** The `readers` setting. A name is never changed key by key, since pages and a link go by it. */
export function ReadersPart(props: PartProps): JSX.Element {
  return (
    <>
      <ul class="readers">
        {namesAt(props).map((name) => (
          <li key={name}>
            <strong>{name}</strong>
            <ChangeReader name={name} />
          </li>
        ))}
      </ul>
      <ChangeReader />
    </>
  );
}
