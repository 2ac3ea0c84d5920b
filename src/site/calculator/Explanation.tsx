/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Evaluation, Step } from '../../formula/evaluation.ts';
import { Chart } from './Chart.tsx';

/** The odds and the working. An effect runs after painting, so a keystroke's answer doesn't wait for them. */
export function Explanation({ evaluation, open }: { evaluation: Evaluation; open?: boolean }): JSX.Element {
  const [shown, setShown] = useState(evaluation);
  useEffect(() => setShown(evaluation), [evaluation]);
  return useMemo(() => {
    const { chart, working } = shown.explain();
    return (
      <>
        {chart && <Chart chart={chart} />}
        <details class="working" open={open} hidden={working.length === 0}>
          <summary>The working</summary>
          <dl>{working.map(describeStep)}</dl>
        </details>
      </>
    );
  }, [shown]);
}

function describeStep({ label, words, numbers, joint, result }: Step): JSX.Element {
  return (
    <>
      <dt>{label}</dt>
      {words && <dd class="meta">{words}</dd>}
      <dd>
        {numbers && numbers + joint}
        <b>{result}</b>
      </dd>
    </>
  );
}
