import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import './gauge.css';

interface Props {
  label?: string;
  of?: string;
  left?: string;
}

/** `<Gauge label="Air" left="4" of="6" />` is a supply that a player can spend. Attributes arrive as text. */
export default function Gauge({ label = 'Supply', of = '6', left = of }: Props): JSX.Element {
  const full = Number(of);
  const [marks, setMarks] = useState(Number(left));
  return (
    <div class="gauge" role="group" aria-label={label}>
      <output>
        {label}: {marks} of {full}
      </output>
      <span aria-hidden="true">
        {Array.from({ length: full }, (_, mark) => (
          <i class={mark < marks ? 'lit' : undefined} />
        ))}
      </span>
      <button onClick={() => setMarks(Math.max(marks - 1, 0))}>Spend one</button>
      <button onClick={() => setMarks(full)}>Refill</button>
    </div>
  );
}
