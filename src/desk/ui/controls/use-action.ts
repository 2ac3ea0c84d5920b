import { useState } from 'preact/hooks';
import { isUnanswered } from '../api.ts';
import { useEvents } from '../events.ts';

/** Runs what a button or a form asks for, one at a time, and keeps what went wrong for `<Failure>`. */
export function useAction(): { isBusy: boolean; error?: Error; run(action: () => Promise<unknown>): void } {
  const [state, setState] = useState<{ isBusy: boolean; error?: Error }>({ isBusy: false });
  function run(action: () => Promise<unknown>): void {
    if (state.isBusy) return;
    setState({ isBusy: true });
    action().then(
      () => setState({ isBusy: false }),
      (error: Error) => setState({ isBusy: false, error }),
    );
  }
  useEvents(({ type }) => {
    if (type === 'connected' && isUnanswered(state.error))
      setState({
        isBusy: false,
        error: new Error('Questcrier had stopped, and is now back. Try that again.'),
      });
  });
  return { ...state, run };
}
