/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { Field } from './Field.tsx';
import { selectOnFocus } from './select-on-focus.ts';

interface Props {
  id: string;
  label: string;
  value: string;
  problem?: string;
  class?: string;
  placeholder?: string;
  inputMode?: 'numeric';
  list?: string;
  autofocus?: boolean;
  onText(text: string): void;
}

export function TextField({ id, label, problem, class: className, onText, ...box }: Props): JSX.Element {
  return (
    <Field id={id} label={label} problem={problem} class={className}>
      {(controlProps) => (
        <input
          {...controlProps}
          {...box}
          autocomplete="off"
          {...selectOnFocus}
          onInput={(event) => onText(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}
