/** @jsxImportSource preact */
import type { JSX } from 'preact';
import type { NumberInput } from '../../formula/calculator.ts';
import { fraction, toNumber } from '../../formula/fraction.ts';
import { readNumber, writeNumber } from '../../formula/read-number.ts';
import type { Wiring } from './Field.tsx';

interface Props extends Wiring {
  name?: string;
  value: string;
  placeholder?: string;
  'aria-label'?: string;
  range: Pick<NumberInput, 'min' | 'max' | 'whole'>;
  /** Whether it has − and + buttons. They are for thumbs: a keyboard has the arrow keys. */
  stepped?: boolean;
  onText(text: string): void;
}

/** A text box, because a number box hides what it can't read, and would turn bad input into none. */
export function NumberBox({ range, stepped, onText, ...control }: Props): JSX.Element {
  const { min = -Infinity, max = Infinity, whole } = range;

  function step(by: number): void {
    const next = readNumber(control.value)?.add(fraction(by)) ?? fraction(0);
    const near = toNumber(next);
    onText(near < min ? String(min) : near > max ? String(max) : writeNumber(next));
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
        onFocus={(event) => event.currentTarget.select()}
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
