/** @jsxImportSource preact */
import type { JSX } from 'preact';
import type { Calculator } from '../../formula/calculator.ts';
import { throwRolls } from '../../formula/evaluate.ts';
import type { RollState } from '../../formula/evaluation.ts';
import { Field } from '../components/Field.tsx';
import { NumberBox } from '../components/NumberBox.tsx';
import type { Inputs } from './use-inputs.ts';

interface Props {
  id: string;
  calculator: Calculator;
  rolls: RollState[];
  inputs: Inputs;
}

export function Rolls({ id, calculator, rolls, inputs: { typed, enter } }: Props): JSX.Element | null {
  if (rolls.length === 0) return null;
  const blanks = Object.fromEntries(rolls.map(({ name }) => [name, '']));
  return (
    <div class="rolls inputs" hidden={!rolls.some(({ applies }) => applies)}>
      {rolls.map(({ name, label, dice, applies, problem }) => (
        <Field
          id={`${id}:${name}`}
          label={label.includes(dice) ? label : `${label} (${dice})`}
          problem={problem}
          hidden={!applies}
        >
          {(wiring) => (
            <NumberBox
              {...wiring}
              name={name}
              value={typed[name] ?? ''}
              placeholder="Type or roll"
              range={{ whole: true, min: dice.includes('−') ? undefined : 0 }}
              onText={(text) => enter({ [name]: text })}
            />
          )}
        </Field>
      ))}
      <div class="field no-print">
        <div class="throw">
          <button
            type="button"
            class="primary"
            onClick={() => enter(throwRolls(calculator, { ...typed, ...blanks }))}
          >
            Roll
          </button>
          <button type="button" onClick={() => enter(blanks)}>
            Clear
          </button>
        </div>
      </div>
    </div>
  );
}
