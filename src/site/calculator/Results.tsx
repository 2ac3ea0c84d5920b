/** @jsxImportSource preact */
import type { JSX } from 'preact';
import type { Evaluation, Result } from '../../formula/evaluation.ts';
import { t } from '../../language/browser.ts';

/** The most characters that fit a phone's line in the largest type. */
const longestLarge = 15;

/** The tip of each abbreviation that a calculator uses. */
export type Tips = [term: string, tip: string][];

interface LineProps {
  result: Result;
  tips: Tips;
  /** The label's attributes, from which it says why the result can't change yet. */
  notes?: object;
}

/** One result. Its live region is off, or a screen reader would read every result at each keystroke. */
function Line({ result: { name, label, state, text }, tips, notes }: LineProps): JSX.Element {
  return (
    <label>
      <span {...notes}>{label}</span>
      <output name={name} aria-live="off" class={state}>
        {text.split(/(\s)/).map((word) => {
          const tip = tips.find(([term]) => term === word)?.[1];
          return tip ? (
            <abbr title={tip} tabindex={0}>
              {word}
            </abbr>
          ) : (
            word
          );
        })}
      </output>
    </label>
  );
}

export function Answer({ result, tips }: { result: Result; tips: Tips }): JSX.Element {
  return (
    <div class={result.text.length > longestLarge ? 'answer long' : 'answer'}>
      <Line
        result={result}
        tips={tips}
        {...(import.meta.env.SSR && {
          notes: {
            'data-scriptless': t(', for the figures as first shown. Changing them needs JavaScript.'),
            'data-waiting': ` (${t('loading…')})`,
            'data-failed': `. ${t('This couldn’t be loaded. Check your connection, and reload the page.')}`,
          },
        })}
      />
    </div>
  );
}

export function OtherResults({
  evaluation: { results, answer },
  tips,
}: {
  evaluation: Evaluation;
  tips: Tips;
}): JSX.Element {
  return (
    <div class="results">
      {results.map(
        (result) =>
          result.name !== answer.name && (
            <div hidden={result.hidden}>
              <Line result={result} tips={tips} />
            </div>
          ),
      )}
    </div>
  );
}
