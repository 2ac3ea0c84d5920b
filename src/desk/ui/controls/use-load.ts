import { useEffect, useState } from 'preact/hooks';

/** Loads a value, and again when `inputs` change or on `reload`. The last value stays until the next is there. */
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
  return { ...state, reload: () => setRound((count) => count + 1) };
}
