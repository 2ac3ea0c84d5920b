import { useLayoutEffect } from 'preact/hooks';

/** Calls back when the GM leaves a box, if typing in it changed what `read` gives, with what that gave before. */
export function useTypedOver(
  read: () => string,
  onTypedOver: (old: string) => void,
  isWatched: (box: Element) => boolean,
): void {
  useLayoutEffect(() => {
    let old: string | undefined;
    function begin({ target }: Event): void {
      if (isWatched(target as Element)) old ??= read();
    }
    function end(): void {
      if (old !== undefined && old !== read()) onTypedOver(old);
      old = undefined;
    }
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    // Caught on its way down, an event comes here before the box changes the text.
    addEventListener('input', begin, options);
    addEventListener('focusout', end, options);
    return () => (listening.abort(), end());
  }, []);
}
