import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { valueAt } from '../../../authoring/forms/form-value.ts';
import { themeNames, themes } from '../../../base/themes.ts';
import { api, json } from '../api.ts';
import { Failure } from '../controls/Failure.tsx';
import { useLoad } from '../controls/use-load.ts';
import { useEvents } from '../events.ts';
import { errorAt, type Form } from '../forms/use-form.ts';

/** Each theme on the campaign's own front page, which reloads itself after each save. */
export function Themes({ form }: { form: Form }): JSX.Element {
  const { value: origins, error, reload } = useLoad(() => json(api.campaign.preview.$get()), []);
  useEvents(({ type }) => type === 'connected' && reload());
  const origin = origins?.gm.replace('127.0.0.1', location.hostname);
  const [isNight, setNight] = useState(matchMedia('(prefers-color-scheme: dark)').matches);
  const [isPhone, setPhone] = useState(false);
  const chosen = (form.value && valueAt(form.value, ['theme']).text.trim().toLowerCase()) || themeNames[0];
  const slip = errorAt(form, ['theme']);
  return (
    <fieldset class={isPhone ? 'themes on-phones' : 'themes'}>
      <legend class="sr-only">Theme</legend>
      <p class="theme-views">
        <span class="meta">Choose a theme. Each shows your own front page.</span>
        <button type="button" aria-pressed={isNight} onClick={() => setNight(!isNight)}>
          By night
        </button>
        <button type="button" aria-pressed={isPhone} onClick={() => setPhone(!isPhone)}>
          On a phone
        </button>
      </p>
      {slip && <p class="error">{slip}</p>}
      <Failure error={error} />
      <div class="theme-list">
        {themeNames.map((name) => (
          <label key={name}>
            <span class="theme-page" aria-hidden="true">
              {origin ? (
                <iframe
                  key={String(isNight)}
                  inert
                  title={`The front page as ${name}`}
                  src={`${origin}/?by=${isNight ? 'night' : 'day'}&theme=${name}`}
                  sandbox="allow-scripts allow-same-origin"
                />
              ) : (
                <span class="meta">{!error && 'On its way…'}</span>
              )}
            </span>
            <span class="choice">
              <input
                type="radio"
                name="theme"
                checked={!!form.value && name === chosen}
                disabled={!form.value}
                onChange={() => form.change(['theme'], { text: name })}
              />
              {name.replace(/^./, (first) => first.toUpperCase())}
            </span>
            <span class="meta">{themes[name].mood}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
