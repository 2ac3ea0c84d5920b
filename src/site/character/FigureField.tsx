/** @jsxImportSource preact */
import type { JSX } from 'preact';
import type { Input, Option } from '../../formula/calculator.ts';
import { readInput } from '../../formula/read-input.ts';
import { t } from '../../language/browser.ts';
import { Field } from '../components/Field.tsx';
import { NumberBox } from '../components/NumberBox.tsx';
import { TextField } from '../components/TextField.tsx';
import { problemWith } from './figure-problem.ts';
import type { SheetField } from './sheet.ts';

interface Props {
  input: SheetField;
  text: string;
  onText(text: string): void;
}

/** A yes or no is chosen from a list too, because a checkbox couldn't be left blank. */
export function optionsOf(input: Input): Option[] {
  if (input.kind !== 'yes-no') return input.kind === 'choice' ? input.options : [];
  return [
    { id: 'true', label: t('Yes') },
    { id: 'false', label: t('No') },
  ];
}

/** One figure of the character sheet. */
export function FigureField({ input, text, onText }: Props): JSX.Element {
  if (input.isText)
    return <TextField id={`figure-${input.name}`} label={input.label} value={text} onText={onText} />;
  const read = readInput(input, text);
  return (
    <Field id={`figure-${input.name}`} label={input.label} problem={problemWith(text, input)}>
      {(controlProps) =>
        input.kind === 'number' ? (
          <NumberBox {...controlProps} name={input.name} value={text} range={input} onText={onText} />
        ) : (
          <select
            {...controlProps}
            name={input.name}
            value={text && 'value' in read ? read.value : text}
            onChange={(event) => onText(event.currentTarget.value)}
          >
            <option value="">{t('Not given')}</option>
            {optionsOf(input).map(({ id, label }) => (
              <option value={id}>{label}</option>
            ))}
          </select>
        )
      }
    </Field>
  );
}
