/** @jsxImportSource preact */
import type { JSX } from 'preact';
import type { Evaluation, Result } from '../../formula/evaluation.ts';

/** The most characters that fit a phone's line in the largest type. */
const longestLarge = 15;

/** One result. Its live region is off, or a screen reader would read every result at each keystroke. */
function Line({ result: { name, label, state, text } }: { result: Result }): JSX.Element {
  return (
    <label>
      <span>{label}</span>
      <output name={name} aria-live="off" class={state}>
        {text}
      </output>
    </label>
  );
}

export function Answer({ result }: { result: Result }): JSX.Element {
  return (
    <div class={result.text.length > longestLarge ? 'answer long' : 'answer'}>
      <Line result={result} />
    </div>
  );
}

export function OtherResults({ evaluation: { results, answer } }: { evaluation: Evaluation }): JSX.Element {
  return (
    <div class="results">
      {results.map(
        (result) =>
          result.name !== answer.name && (
            <div hidden={result.hidden}>
              <Line result={result} />
            </div>
          ),
      )}
    </div>
  );
}
