/** @jsxImportSource preact */
import type { JSX } from 'preact';
import type { RollState } from '../../formula/evaluation.ts';
import { t } from '../../language/browser.ts';
import { Field } from '../components/Field.tsx';
import { NumberBox } from '../components/NumberBox.tsx';

export interface RollFieldProps {
  id: string;
  roll: RollState;
  text: string;
  onText(text: string): void;
}

export function labelOf({ label, dice }: RollState): string {
  return label.includes(dice) ? label : `${label} (${dice})`;
}

/** A box for what a roll came to. */
export function TotalField({ id, roll, text, onText }: RollFieldProps): JSX.Element {
  const { name, applies, problem, value = '', totals } = roll;
  return (
    <Field id={id} label={labelOf(roll)} problem={problem} hidden={!applies}>
      {(controlProps) => (
        <NumberBox
          {...controlProps}
          name={name}
          value={text}
          placeholder={t('Type or roll')}
          range={{ whole: !/[./]/.test(totals.join()), min: Number(totals[0]) }}
          next={(by) => totals[Math.max(0, totals.indexOf(value) + by)] ?? value}
          onText={onText}
        />
      )}
    </Field>
  );
}
