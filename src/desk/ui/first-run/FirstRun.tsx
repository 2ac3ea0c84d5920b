import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { api } from '../api.ts';
import { Failure } from '../controls/Failure.tsx';
import { Field } from '../controls/Field.tsx';
import { useAction } from '../controls/use-action.ts';
import { languageChoices } from '../forms/choices.ts';
import { Select } from '../forms/Select.tsx';

/** Asks for a name and a language, and starts a campaign in a folder that has none. */
export function FirstRun({ folder, onStarted }: { folder: string; onStarted(): void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [isBlank, setBlank] = useState(false);
  const [lang, setLang] = useState(
    languageChoices.find(([code]) => navigator.language.startsWith(code))?.[0] ?? 'en',
  );
  const { isBusy, error, run } = useAction();
  useEffect(() => input.current?.focus(), []);

  function start(event: Event): void {
    event.preventDefault();
    const title = input.current!.value.trim();
    setBlank(!title);
    if (title) run(() => api.campaign.$post({ json: { title, lang } }).then(onStarted));
  }
  return (
    <main class="column">
      <p class="kicker">Questcrier</p>
      <h1>Start your campaign’s newsletter</h1>
      <p>
        Its pages will be kept on this computer, in <strong>{folder}</strong>. Nothing goes online until you
        send it.
      </p>
      <form onSubmit={start}>
        <Field
          label="Campaign name"
          hint="It heads every page, as in “The Wayside Crier”. You can change it later."
          error={isBlank ? 'Give your campaign a name.' : undefined}
        >
          {(control) => <input {...control} ref={input} maxLength={200} autocomplete="off" />}
        </Field>
        <Select
          label="Language"
          hint="For your players’ site and e-mail. This desk stays in English."
          value={lang}
          choices={languageChoices}
          onChange={setLang}
        />
        <Failure error={error} />
        <button class="primary" aria-busy={isBusy}>
          Start the campaign
        </button>
      </form>
    </main>
  );
}
