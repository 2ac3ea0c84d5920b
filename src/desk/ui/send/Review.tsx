import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Channel } from '../../../publishing/send/steps.ts';
import { api, json } from '../api.ts';
import { useEvents } from '../events.ts';
import { Failure } from '../controls/Failure.tsx';
import { useAction } from '../controls/use-action.ts';
import { useLoad } from '../controls/use-load.ts';
import { Changes } from './Changes.tsx';
import { Destinations, isOpen } from './Destinations.tsx';
import { Previews } from './Previews.tsx';
import { useChoices } from './use-choices.ts';

/** All that sending would do, and the button that does it. */
export function Review({ issue, onStarted }: { issue?: string; onStarted(): void }): JSX.Element {
  const {
    value: review,
    error,
    reload,
  } = useLoad(() => json(api.send.review.$get({ query: { issue } })), []);
  // The review that was showing when something changed. It can't be sent from.
  const [outdated, setOutdated] = useState<typeof review>();
  const [{ message = '', ...choices }, choose] = useChoices(issue);
  const action = useAction();
  const pause = useRef(0);
  function refresh(afterMs = 0): void {
    setOutdated(review);
    clearTimeout(pause.current);
    pause.current = window.setTimeout(reload, afterMs);
  }
  useEvents(({ type }) => type !== 'disconnected' && refresh(500));
  if (error) return <Failure error={error} />;
  if (!review) return <p role="status">Looking through the campaign…</p>;

  const goes = (channel: Channel): boolean => isOpen(review, channel) && (choices[channel] ?? true);
  const skip = (['deploy', 'mail', 'announce'] as const).filter((channel) => !goes(channel));
  const tells = goes('mail') || goes('announce');
  const label = review.publishes
    ? `Publish${tells ? ' and send' : goes('deploy') ? ' and put online' : ''}`
    : tells
      ? 'Send'
      : goes('deploy') && 'Update the site';
  const start = (): void =>
    action.run(() =>
      api.send.run.$post({ json: { issue, skip, message, stamp: review.stamp } }).then(onStarted),
    );
  return (
    <>
      <Changes review={review} />
      {review.previews && (
        <Previews
          {...review.previews}
          from={review.setUp.mail?.from}
          message={message}
          onMessage={(words) => choose({ message: words })}
        />
      )}
      <Destinations
        review={review}
        goes={goes}
        onChoose={(channel, isOn) => choose({ [channel]: isOn })}
        onSetUp={() => refresh()}
      />
      {tells && !goes('deploy') && review.url && (
        <p class="notice">
          The links lead to {review.url}, which this won’t update. Put the issue there before you tell the
          players.
        </p>
      )}
      <Failure error={action.error} />
      {review === outdated ? (
        <p role="status">Bringing the review up to date…</p>
      ) : label ? (
        <button class="primary go" aria-busy={action.isBusy} onClick={start}>
          {action.isBusy ? 'Starting…' : label}
        </button>
      ) : (
        <p>There is nothing to send until one of these is set up and ticked.</p>
      )}
    </>
  );
}
