/** @jsxImportSource preact */
import type { JSX } from 'preact';
import type { RollState, Typed } from '../../formula/evaluation.ts';
import { throwsOf } from '../../formula/evaluation-of.ts';
import type { Evaluator } from '../../formula/evaluator.ts';
import { t } from '../../language/browser.ts';
import type { TotalField } from './TotalField.tsx';

interface Props {
  id: string;
  evaluator: Evaluator;
  rolls: RollState[];
  RollField: typeof TotalField;
  /** The rolls that the Roll button threw, and may throw again. */
  rolled: string[];
  enter(values: Typed, rolled?: string[]): void;
}

/** A box for each roll, with Roll and Clear. Roll fills the empty boxes, or else throws its own dice again. It never replaces what real dice showed. */
export function Rolls({ id, evaluator, rolls, RollField, rolled, enter }: Props): JSX.Element {
  const asked = rolls.filter(({ applies }) => applies);
  const isOwn = ({ name }: RollState): boolean => rolled.includes(name);
  const empty = asked.filter((roll) => !(roll.value || roll.problem || isOwn(roll)));
  const toThrow = empty[0]
    ? empty
    : asked.some(isOwn)
      ? rolls.filter(isOwn)
      : asked.filter(({ problem }) => problem);
  const valuesOf = (some: RollState[], from: Typed = {}): Typed =>
    Object.fromEntries(some.map(({ name }) => [name, from[name] ?? '']));

  function roll(): void {
    const thrown = throwsOf(evaluator.with(valuesOf(toThrow)));
    // A roll that these dice decide is left empty, for the next tap.
    const own = rolls.filter((roll) => (toThrow.includes(roll) ? roll.name in thrown : isOwn(roll)));
    enter(
      valuesOf(toThrow, thrown),
      own.map(({ name }) => name),
    );
  }

  return (
    <div class="rolls inputs" hidden={asked.length === 0}>
      {rolls.map((roll) => (
        <RollField
          id={`${id}:${roll.name}`}
          roll={roll}
          text={evaluator.typed[roll.name] ?? ''}
          onText={(text) => enter({ [roll.name]: text })}
        />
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
