/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { t } from '../../../language/browser.ts';
import { Field } from '../../components/Field.tsx';
import { NumberBox } from '../../components/NumberBox.tsx';
import { TextField } from '../../components/TextField.tsx';
import { askFor, numberIn } from '../numbers.ts';
import { baseRange } from './initiative.ts';

interface Props {
  id: string;
  name: string;
  /** Absent until it is typed in or needed, so that a blank form shows no error. */
  base?: string;
  onName(name: string): void;
  onBase(base: string): void;
}

export function FigureFields({ id, name, base, onName, onBase }: Props): JSX.Element {
  const problem =
    base === undefined || numberIn(base, baseRange) !== undefined ? undefined : askFor(baseRange);
  return (
    <div class="inputs pair">
      <TextField id={`${id}-name`} label={t('Name')} value={name} onText={onName} />
      <Field id={`${id}-base`} label={t('Base initiative')} problem={problem}>
        {(controlProps) => (
          <NumberBox
            {...controlProps}
            value={base ?? ''}
            placeholder="AG + PC"
            range={baseRange}
            onText={onBase}
          />
        )}
      </Field>
    </div>
  );
}
