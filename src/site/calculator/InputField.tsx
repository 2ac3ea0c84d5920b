/** @jsxImportSource preact */
import type { JSX } from 'preact';
import type { InputState, Typed } from '../../formula/evaluation.ts';
import { defaultText } from '../../formula/read-input.ts';
import { t } from '../../language/browser.ts';
import { Field, type ControlProps } from '../components/Field.tsx';
import { NumberBox } from '../components/NumberBox.tsx';
import type { Inputs } from './inputs.ts';

interface Props {
  id: string;
  state: InputState;
  inputs: Inputs;
  enter(values: Typed): void;
}

/** An input with a wider range than this gets no − and + buttons. */
const widestStepped = 1000;

/** The most characters that a half-width list shows on a phone. */
const longestNarrow = 13;

export function InputField({
  id,
  state: { input, applies, value, problem },
  inputs,
  enter,
}: Props): JSX.Element {
  const { name, label, hint } = input;
  const text = inputs.typed[name] ?? defaultText(input);
  const source = inputs.sourceOf(name);
  const giver = source === 'link' ? t('The link') : inputs.character;
  const unit = input.kind === 'number' && input.unit && !label.includes(input.unit) && ` (${input.unit})`;
  const broad = input.kind === 'choice' && input.options.some((each) => each.label.length > longestNarrow);
  const onText = (text: string): void => enter({ [name]: text });

  function control(controlProps: ControlProps): JSX.Element {
    if (input.kind === 'number') {
      const stepped = (input.max ?? 0) - (input.min ?? 0) <= widestStepped;
      return (
        <NumberBox
          {...controlProps}
          name={name}
          value={text}
          range={input}
          stepped={stepped}
          onText={onText}
        />
      );
    }
    if (input.kind === 'yes-no') {
      return (
        <input
          {...controlProps}
          type="checkbox"
          name={name}
          value="true"
          checked={value === 'true'}
          onChange={(event) => onText(String(event.currentTarget.checked))}
        />
      );
    }
    return (
      <select
        {...controlProps}
        name={name}
        value={value ?? ''}
        onChange={(event) => onText(event.currentTarget.value)}
      >
        {input.options.map((option) => (
          <option value={option.id}>{option.label}</option>
        ))}
        {problem && <option value="">{t('Choose…')}</option>}
      </select>
    );
  }

  return (
    <Field
      id={id}
      class={`${input.kind}-input${broad ? ' broad' : ''}${source === 'character' ? ' filled' : ''}`}
      hidden={!applies}
      label={[label, unit]}
      hint={hint}
      problem={
        problem && source ? `${t('{name} gave “{text}”.', { name: giver!, text })} ${problem}` : problem
      }
    >
      {control}
    </Field>
  );
}
