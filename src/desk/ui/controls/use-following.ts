import { useEffect } from 'preact/hooks';
import { onEvent } from '../events.ts';
import { useLoad } from './use-load.ts';

/** Longer than the gap between two saves, so that nothing is loaded while the GM is typing. */
const pauseMs = 500;

/** Loads a value, and again once the campaign's files have changed and been still for a moment. */
export function useFollowing<Value>(load: () => Promise<Value>): { value?: Value; error?: Error } {
  const { value, error, reload } = useLoad(load, []);
  useEffect(() => {
    let timer: number | undefined;
    const stop = onEvent(({ type }) => {
      if (type !== 'changed' && type !== 'connected') return;
      clearTimeout(timer);
      timer = window.setTimeout(reload, pauseMs);
    });
    return () => (stop(), clearTimeout(timer));
  }, []);
  return { value, error };
}
