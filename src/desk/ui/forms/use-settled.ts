import { useEffect, useState } from 'preact/hooks';

const pauseMs = 250;

/** What `load` gave when `text` last stood still for a moment. If it fails, the answer before stays. */
export function useSettled<Value>(
  text: string,
  load: (signal: AbortSignal) => Promise<Value>,
): Value | undefined {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    const request = new AbortController();
    const ask = (): unknown =>
      load(request.signal).then(
        (answer) => request.signal.aborted || setValue(answer),
        () => {},
      );
    const timer = setTimeout(ask, value ? pauseMs : 0);
    return () => (clearTimeout(timer), request.abort());
  }, [text]);
  return value;
}
