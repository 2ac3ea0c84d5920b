import type { ComponentChildren, JSX } from 'preact';
import { valueAt, type FormPath } from '../../../authoring/forms/form-value.ts';
import type { Shape } from '../../../authoring/forms/shape.ts';
import { Field } from '../controls/Field.tsx';
import { LanguageChooser, MenuChooser, PictureChooser } from './Choosers.tsx';
import { capitalised } from './choices.ts';
import { Select, type SelectProps } from './Select.tsx';
import { errorAt, type Choice, type Form } from './use-form.ts';

export interface PartProps {
  form: Form;
  shape: Shape;
  path: FormPath;
}

interface TextProps extends Omit<SelectProps, 'choices'> {
  long?: boolean;
  placeholder?: string;
  autofocus?: boolean;
}

export function TextBox({ value, long, placeholder, autofocus, onChange, ...field }: TextProps): JSX.Element {
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }): void =>
    onChange(currentTarget.value);
  const props = { value, placeholder, autofocus, onInput, autocomplete: 'off' };
  return (
    <Field {...field}>
      {(control) =>
        long || value.includes('\n') ? (
          <textarea {...control} {...props} rows={2} />
        ) : (
          <input {...control} {...props} />
        )
      }
    </Field>
  );
}

export function TickBox(props: {
  label: string;
  hint?: ComponentChildren;
  checked: boolean;
  onChange(checked: boolean): void;
}): JSX.Element {
  return (
    <label class="choice tick-box">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
      <span>
        {props.label} {props.hint && <span class="meta">{props.hint}</span>}
      </span>
    </label>
  );
}

/** The control for one piece of text: a box, a tick box or a choice. */
export function TextPart({ form, shape, path }: PartProps): JSX.Element {
  const { text } = valueAt(form.value!, path);
  const { title: label, description: hint, usual, names, choices, yesNo, long } = shape;
  const error = errorAt(form, path);
  const field = { label, hint, error, value: text, onChange: (text: string) => form.change(path, { text }) };
  const said = /^(true|yes|y|on)$/i.test(text) ? 'yes' : /^(false|no|n|off)$/i.test(text) ? 'no' : text;
  if (yesNo) {
    const isPlain = usual !== undefined && ['yes', 'no', ''].includes(said) && !error;
    const checked = said ? said === 'yes' : usual === true;
    if (isPlain)
      return <TickBox {...{ label, hint, checked }} onChange={(on) => field.onChange(on ? 'yes' : 'no')} />;
    return (
      <Select
        {...field}
        value={said}
        choices={[
          ['', 'Not set'],
          ['yes', 'Yes'],
          ['no', 'No'],
        ]}
      />
    );
  }
  if (names === 'kind')
    return <Select {...field} value={text || String(usual)} choices={form.choices.kind ?? []} />;
  if (names === 'language') return <LanguageChooser {...field} />;
  if (names === 'menu') return <MenuChooser {...field} />;
  if (names === 'picture')
    return <PictureChooser {...field} title={valueAt(form.value!, ['title']).text || label} />;
  if (names)
    return (
      <Select
        {...field}
        choices={[['', names === 'series' ? 'The first' : 'None'], ...(form.choices[names] ?? [])]}
      />
    );
  if (choices) {
    const listed = choices.map((each): Choice => [each, shape.labels?.[each] ?? capitalised(each)]);
    return (
      <Select
        {...field}
        value={(choices.includes(said) ? said : text) || String(usual ?? '')}
        choices={usual ? listed : [['', 'None'], ...listed]}
      />
    );
  }
  return <TextBox {...field} long={long} placeholder={usual === undefined ? undefined : String(usual)} />;
}
