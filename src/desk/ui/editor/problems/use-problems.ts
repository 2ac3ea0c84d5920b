import { completionStatus } from '@codemirror/autocomplete';
import { useEffect, useState } from 'preact/hooks';
import { onEvent } from '../../events.ts';
import { check, type Checked } from '../../requests.ts';
import type { Editor } from '../handle.ts';

const pauseMs = 600;

/** The page's problems, looked for at each pause in the typing, and when another file changes. */
export function useProblems({ document, view }: Editor): Checked | undefined {
  const [checked, setChecked] = useState<Checked>();
  useEffect(() => {
    let { text } = document;
    let timer: number | undefined;
    let request: AbortController | undefined;
    const stop = (): void => (clearTimeout(timer), request?.abort());
    function checkSoon(delay = pauseMs): void {
      stop();
      timer = window.setTimeout(() => {
        // A name that is still being chosen is no mistake.
        if (completionStatus(view.state) === 'active') return checkSoon();
        request = new AbortController();
        // The state of saving already tells of a desk that has stopped.
        check(document.file, text, request.signal).then(setChecked, () => {});
      }, delay);
    }
    checkSoon(0);
    const stops = [
      stop,
      document.subscribe(() => text !== document.text && (({ text } = document), checkSoon())),
      onEvent((event) => {
        if (
          event.type === 'changed'
            ? event.files.some((file) => file !== document.file)
            : event.type === 'connected'
        )
          checkSoon();
      }),
    ];
    return () => stops.forEach((each) => each());
  }, []);
  return checked;
}
