import { useEffect, useState } from 'preact/hooks';
import { isUnanswered } from '../api.ts';
import { useEvents } from '../events.ts';

/**
 * Loads a value, and again when `inputs` change, on `reload`, or when a desk that didn't answer is back. The last value
 * stays until the next is there.
 */
export function useLoad<Value>(
  load: () => Promise<Value>,
  inputs: unknown[],
): { value?: Value; error?: Error; reload(): void } {
  const [state, setState] = useState<{ value?: Value; error?: Error }>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setState({ value }),
      (error: Error) => isWanted && setState(({ value }) => ({ value, error })),
    );
    return () => (isWanted = false);
  }, [...inputs, round]);
  const reload = (): void => setRound((count) => count + 1);
  useEvents(({ type }) => type === 'connected' && isUnanswered(state.error) && reload());
  return { ...state, reload };
}
