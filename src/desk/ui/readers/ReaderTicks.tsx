import type { JSX } from 'preact';
import { foldName } from '../../../campaign/reader-names.ts';
import { TickBox } from '../forms/Controls.tsx';

interface Props {
  readers: string[];
  chosen: string[];
  onChange(chosen: string[]): void;
}

/** A tick box for each reader. A chosen name that is no reader's has one too, so that it can be taken out. */
export function ReaderTicks({ readers, chosen, onChange }: Props): JSX.Element {
  const [known, ticked] = [new Set(readers.map(foldName)), new Set(chosen.map(foldName))];
  const names = [...readers, ...chosen.filter((name) => !known.has(foldName(name)))];
  return (
    <>
      {names.map((name) => (
        <TickBox
          key={name}
          label={name}
          hint={known.has(foldName(name)) ? undefined : 'Not one of the readers'}
          checked={ticked.has(foldName(name))}
          onChange={(isOn) =>
            onChange(names.filter((each) => (each === name ? isOn : ticked.has(foldName(each)))))
          }
        />
      ))}
    </>
  );
}
