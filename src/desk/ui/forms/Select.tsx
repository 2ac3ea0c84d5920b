import type { JSX } from 'preact';
import { slug } from '../../../base/slug.ts';
import { Field } from '../controls/Field.tsx';
import type { Choice } from './use-form.ts';

export interface SelectProps {
  label: string;
  hint?: string;
  error?: string;
  value: string;
  choices: Choice[];
  onChange(value: string): void;
}

/** A value that is none of the choices is offered too, so that it isn't lost. */
export function Select({ value, choices, onChange, ...field }: SelectProps): JSX.Element {
  const chosen =
    choices.find(([each]) => each === value) ?? choices.find(([each]) => slug(each) === slug(value));
  return (
    <Field {...field}>
      {(control) => (
        <select
          {...control}
          value={chosen?.[0] ?? value}
          onChange={({ currentTarget }) => onChange(currentTarget.value)}
        >
          {[...choices, ...(chosen ? [] : [[value, value]])].map(([each, words]) => (
            <option value={each}>{words}</option>
          ))}
        </select>
      )}
    </Field>
  );
}
