/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { fateOf } from '../../formula/dice-words.ts';
import type { DiceEntry } from '../../formula/evaluation.ts';
import { t } from '../../language/browser.ts';
import { Field } from '../components/Field.tsx';
import { labelOf, TotalField, type RollFieldProps } from './TotalField.tsx';

/** A box for a roll's real dice, with a key for each face, since a phone's number pad may have no space. */
export function DiceField(props: RollFieldProps): JSX.Element {
  const { id, roll, text, onText } = props;
  const { name, label, applies, problem, entry } = roll;
  // A roll that is hidden has a box too, which brings the box's styles to the page.
  if (!entry && applies) return <TotalField {...props} />;
  const { next = [], back = '', unfinished, takesTotal } = entry ?? {};
  return (
    <Field
      id={id}
      label={labelOf(roll)}
      hint={unfinished ? problem : undefined}
      problem={unfinished ? undefined : problem}
      hidden={!applies}
    >
      {(controlProps) => (
        <div class="dice-box">
          <input
            {...controlProps}
            type="text"
            name={name}
            value={text}
            placeholder={takesTotal ? t('Each die, or the total') : t('Each die, or roll')}
            spellcheck={false}
            onInput={(event) => onText(event.currentTarget.value)}
          />
          <button
            type="button"
            aria-label={t('Take back the last die')}
            disabled={!text}
            onClick={() => onText(back)}
          >
            ⌫
          </button>
          {next.length > 0 && (
            <div class="faces no-print" role="group" aria-label={t('Faces for {label}', { label })}>
              {next.map(({ face, text: longer }) => (
                <button type="button" tabIndex={-1} onClick={() => onText(longer)}>
                  {face}
                </button>
              ))}
            </div>
          )}
          {entry && <ThrownDice {...entry} />}
        </div>
      )}
    </Field>
  );
}

function ThrownDice({ dice, total }: DiceEntry): JSX.Element {
  return (
    <ol class="thrown-dice" hidden={dice.length < 2 && !dice.some(fateOf)}>
      {dice.map((die) => (
        <li class={die.dropped || die.rerolled ? 'void' : undefined}>
          <b>{die.text}</b> {fateOf(die)}
        </li>
      ))}
      {total && <li class="total">= {total}</li>}
    </ol>
  );
}
