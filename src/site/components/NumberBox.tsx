/** @jsxImportSource preact */
import type { JSX } from 'preact';
import type { NumberInput } from '../../formula/calculator.ts';
import { fraction, toNumber } from '../../formula/fraction.ts';
import { writeNumber } from '../../formula/read-number.ts';
import { asTyped, readTyped } from '../../formula/typed-number.ts';
import type { ControlProps } from './Field.tsx';
import { selectOnFocus } from './select-on-focus.ts';

interface Props extends ControlProps {
  name?: string;
  value: string;
  placeholder?: string;
  'aria-label'?: string;
  range: Pick<NumberInput, 'min' | 'max' | 'whole'>;
  /** Whether it has − and + buttons. They are for thumbs: a keyboard has the arrow keys. */
  stepped?: boolean;
  /** Where a step up (1) or down (−1) leads, if not simply to the next number in the range. */
  next?(by: number): string;
  onText(text: string): void;
}

/** A box for a number. It is of type `text`, because type `number` reports what it can't read as empty. */
export function NumberBox({ range, stepped, next, onText, ...control }: Props): JSX.Element {
  const { min = -Infinity, max = Infinity, whole } = range;

  function step(by: number): void {
    const number = readTyped(control.value, whole)?.add(fraction(by)) ?? fraction(0);
    const near = toNumber(number);
    onText(
      asTyped(next?.(by) ?? (near < min ? String(min) : near > max ? String(max) : writeNumber(number))),
    );
  }

  const button = (by: number, sign: string): JSX.Element | undefined =>
    stepped ? (
      <button type="button" tabIndex={-1} aria-hidden="true" onClick={() => step(by)}>
        {sign}
      </button>
    ) : undefined;

  return (
    <div class="number">
      {button(-1, '−')}
      <input
        {...control}
        type="text"
        // An iPhone's number pads have no minus sign.
        inputMode={min < 0 ? 'text' : whole ? 'numeric' : 'decimal'}
        {...selectOnFocus}
        onInput={(event) => onText(event.currentTarget.value)}
        onKeyDown={(event) => {
          const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
          if (!by) return;
          event.preventDefault();
          step(by);
        }}
      />
      {button(1, '+')}
    </div>
  );
}
