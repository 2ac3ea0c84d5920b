import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Service } from '../../../publishing/accounts.ts';
import type { Run, Step } from '../../../publishing/send/run.ts';
import { type Channel, stepTitles } from '../../../publishing/send/steps.ts';
import { api, ApiError } from '../api.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { Failure } from '../controls/Failure.tsx';
import { useAction } from '../controls/use-action.ts';
import { ZipButton } from './Destinations.tsx';
import { serviceNames, SetUp } from './set-up/SetUp.tsx';
import { hasStep, isUnfinished } from './Unfinished.tsx';

const stateWords: Record<Step['state'], string> = {
  waiting: 'Waiting',
  running: 'Working…',
  done: 'Done',
  failed: 'Failed',
  stopped: 'Stopped',
};

interface Props {
  run: Run & { isRunning: boolean; canStop: boolean };
  /** Why the desk isn't answering. */
  lost?: Error;
  onChanged(): void;
}

/** How far sending has got, and the ways to carry on after a failure. */
export function Progress({ run, lost, onChanged }: Props): JSX.Element {
  const { issue, steps, url, isRunning, canStop } = run;
  const action = useAction();
  const [dialog, setDialog] = useState<Service | 'replace'>();
  const [stoppingPid, setStoppingPid] = useState<number>();
  const stop = (): void => action.run(() => api.send.stop.$post().then(() => setStoppingPid(run.pid)));
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [isRunning]);
  const close = (): void => setDialog(undefined);
  function retry(leave: { replace?: boolean; resend?: Channel[] } = {}): void {
    close();
    action.run(() => api.send.retry.$post({ json: leave }).finally(onChanged));
  }
  function remedyFor({ name, remedy }: Step): JSX.Element | undefined {
    if (!remedy || isRunning) return undefined;
    if (remedy === 'resend')
      return (
        <button onClick={() => retry({ resend: [name as Channel] })}>It didn’t arrive: send it again</button>
      );
    return (
      <div class="actions">
        <button onClick={() => setDialog(remedy === 'replace' ? 'github' : remedy)}>
          Open the {serviceNames[remedy === 'replace' ? 'github' : remedy]} set-up
        </button>
        {remedy === 'replace' && <button onClick={() => setDialog('replace')}>Replace that site…</button>}
      </div>
    );
  }

  const isDone = !isUnfinished(run);
  const isStopped = steps.some(({ state }) => state === 'stopped');
  const done = steps.filter(({ state }) => state === 'done').map(({ name }) => name);
  const outcome = hasStep(run, 'mail', 'announce') ? 'Sent' : hasStep(run, 'deploy') ? 'Online' : 'Published';
  return (
    <div class="send">
      <p class="kicker">{issue?.title ?? 'Corrections'}</p>
      <h1 ref={heading} tabIndex={-1}>
        {isDone ? outcome : isRunning ? 'Sending…' : isStopped ? 'Stopped' : 'Not finished yet'}
      </h1>
      <ol class="steps" aria-live="polite">
        {steps.map((step) => (
          <li class={step.state}>
            <span class="state">{stateWords[step.state]}</span>
            <div>
              <strong>{stepTitles[step.name]}</strong>
              {step.state === 'failed' ? (
                <Failure error={new ApiError(step.note ?? '', 422, step.problems)} />
              ) : (
                <p class="meta">{step.note}</p>
              )}
              {remedyFor(step)}
            </div>
          </li>
        ))}
      </ol>
      <Failure error={lost ?? action.error} />
      {isRunning ? (
        <>
          {canStop && <button onClick={stop}>{stoppingPid === run.pid ? 'Stopping…' : 'Stop'}</button>}
          <p class="meta">You can leave this page. Sending carries on.</p>
        </>
      ) : (
        <div class="actions">
          {!isDone && (
            <button class="primary" aria-busy={action.isBusy} onClick={() => retry()}>
              {isStopped ? 'Carry on' : 'Try again'}
            </button>
          )}
          {url && (
            <a class={isDone ? 'button primary' : 'button'} href={url} target="_blank" rel="noreferrer">
              Open the players’ site
            </a>
          )}
          {isDone && !hasStep(run, 'deploy') && <ZipButton />}
          <button onClick={() => action.run(() => api.send.run.$delete().then(onChanged))}>
            Back to the review
          </button>
        </div>
      )}
      {!isDone && !isRunning && (
        <p class="meta">
          {isStopped ? 'Carrying on' : 'Trying again'} does only what is left. Nobody gets anything twice.
        </p>
      )}
      {!isDone && !isRunning && done.includes('publish') && !done.includes('deploy') && (
        <p class="notice">
          The issue is no longer a draft, so the site’s next update will have it. To hold it back, open it and
          tick Draft in its Details.
        </p>
      )}
      {dialog === 'replace' ? (
        <Dialog title="Replace the other site?" onClose={close}>
          <p>
            Its pages go offline, and this campaign’s take their place. Its files on your computer stay as
            they are.
          </p>
          <button class="primary" onClick={() => retry({ replace: true })}>
            Replace it
          </button>
        </Dialog>
      ) : (
        dialog && <SetUp service={dialog} onClose={close} />
      )}
    </div>
  );
}
