/** @jsxImportSource preact */
import type { JSX } from 'preact';
import type { Calculator } from '../../formula/calculator.ts';
import { throwRolls } from '../../formula/evaluate.ts';
import type { RollState, Typed } from '../../formula/evaluation.ts';
import { t } from '../../language/browser.ts';
import { Field } from '../components/Field.tsx';
import { NumberBox } from '../components/NumberBox.tsx';

interface Props {
  id: string;
  calculator: Calculator;
  rolls: RollState[];
  typed: Typed;
  /** The rolls that the Roll button threw, and may throw again. */
  rolled: string[];
  enter(values: Typed, rolled?: string[]): void;
}

/** A box for each roll, with Roll and Clear. Roll never replaces what real dice showed. */
export function Rolls({ id, calculator, rolls, typed, rolled, enter }: Props): JSX.Element {
  const asked = rolls.filter(({ applies }) => applies);
  const untyped = asked.filter(({ name, value, problem }) => !(value || problem) || rolled.includes(name));
  const toThrow = untyped.length > 0 ? untyped : asked.filter(({ problem }) => problem);
  const valuesOf = (some: RollState[], from: Typed = {}): Typed =>
    Object.fromEntries(some.map(({ name }) => [name, from[name] ?? '']));

  function roll(): void {
    const thrown = valuesOf(toThrow, throwRolls(calculator, typed));
    enter(thrown, [...new Set([...rolled, ...Object.keys(thrown)])]);
  }

  return (
    <div class="rolls inputs" hidden={asked.length === 0}>
      {rolls.map(({ name, label, dice, applies, problem, value = '', totals }) => (
        <Field
          id={`${id}:${name}`}
          label={label.includes(dice) ? label : `${label} (${dice})`}
          problem={problem}
          hidden={!applies}
        >
          {(controlProps) => (
            <NumberBox
              {...controlProps}
              name={name}
              value={typed[name] ?? ''}
              placeholder={t('Type or roll')}
              range={{ whole: !/[./]/.test(totals.join()), min: Number(totals[0]) }}
              next={(by) => totals[Math.max(0, totals.indexOf(value) + by)] ?? value}
              onText={(text) => enter({ [name]: text })}
            />
          )}
        </Field>
      ))}
      <div class="field no-print">
        <div class="throw">
          <button type="button" class="primary" disabled={toThrow.length === 0} onClick={roll}>
            {t('Roll')}
          </button>
          <button type="button" onClick={() => enter(valuesOf(rolls))}>
            {t('Clear')}
          </button>
        </div>
      </div>
    </div>
  );
}
