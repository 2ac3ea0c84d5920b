/** @jsxImportSource preact */
import type { JSX } from 'preact';
import type { Input, Option } from '../../formula/calculator.ts';
import { readInput } from '../../formula/read-input.ts';
import { Field } from '../components/Field.tsx';
import { NumberBox } from '../components/NumberBox.tsx';

interface Props {
  input: Input;
  text: string;
  onText(text: string): void;
}

/** A list, because a checkbox couldn't be left blank. */
const yesOrNo: Option[] = [
  { id: 'true', label: 'Yes' },
  { id: 'false', label: 'No' },
];

export function Figure({ input, text, onText }: Props): JSX.Element {
  const read: { value?: string; problem?: string } = text.trim() ? readInput(input, text) : {};
  const problem =
    read.problem && input.kind !== 'number' ? `“${text}” is not one of the choices.` : read.problem;
  return (
    <Field id={`figure-${input.name}`} label={input.label} problem={problem}>
      {(wiring) =>
        input.kind === 'number' ? (
          <NumberBox {...wiring} name={input.name} value={text} range={input} onText={onText} />
        ) : (
          <select
            {...wiring}
            name={input.name}
            value={read.value ?? text}
            onChange={(event) => onText(event.currentTarget.value)}
          >
            <option value="">Not given</option>
            {(input.kind === 'choice' ? input.options : yesOrNo).map(({ id, label }) => (
              <option value={id}>{label}</option>
            ))}
          </select>
        )
      }
    </Field>
  );
}
