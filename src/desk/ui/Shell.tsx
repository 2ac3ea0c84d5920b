import type { ComponentType, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { api, json } from './api.ts';
import { useEvents } from './events.ts';
import { FirstRun } from './first-run/FirstRun.tsx';
import { isSettingsFile, linkTo, useRoute } from './route.ts';
import { OtherNotices } from './saving/SaveStatus.tsx';
import { Failure } from './controls/Failure.tsx';
import { useLoad } from './controls/use-load.ts';

export interface Screen {
  name: string;
  /** For the browser's tab, and for the menu. */
  title: string;
  inMenu?: boolean;
  /** It fills the window under the masthead, and does its own scrolling. Others are a column. */
  fills?: boolean;
  /** It goes inside `<main>`, and has the `<h1>`. `subject` is the rest of the address, such as a page's file. */
  View: ComponentType<{ subject: string }>;
}

/** The masthead, and the screen that the address names. */
export function Shell({ screens }: { screens: Screen[] }): JSX.Element {
  const route = useRoute();
  const { value: campaign, error, reload } = useLoad(() => json(api.campaign.$get()), []);
  useEvents((event) => {
    if (event.type === 'changed' && event.files.some(isSettingsFile)) reload();
  });
  const screen = screens.find(({ name }) => name === route.screen) ?? screens[0];
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    document.title = [screen?.title, campaign?.title, 'Desk'].filter(Boolean).join(' · ');
  }, [screen, campaign]);
  useEffect(() => {
    // Unless the new screen has taken the focus, the keyboard starts at its top.
    if (!main.current?.contains(document.activeElement)) main.current?.focus();
  }, [route]);

  if (!campaign) return <main class="column">{error && <Failure error={error} />}</main>;
  if (campaign.title === null) return <FirstRun folder={campaign.folder} onStarted={reload} />;
  return (
    <>
      <header class="desk-head">
        <a class="desk-name" href="#/">
          {campaign.title}
        </a>
        <nav aria-label="Desk">
          {screens
            .filter(({ inMenu }) => inMenu)
            .map((each) => (
              <a href={linkTo(each.name)} aria-current={each === screen ? 'page' : undefined}>
                {each.title}
              </a>
            ))}
          <a href="/" target="_blank">
            View site
          </a>
        </nav>
      </header>
      <OtherNotices />
      <main ref={main} tabIndex={-1} class={screen?.fills ? 'fills' : 'column'}>
        {screen && <screen.View key={`${screen.name}/${route.subject}`} subject={route.subject} />}
      </main>
    </>
  );
}
