import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { channels } from '../../../publishing/send/steps.ts';
import { Examples } from '../actions/Examples.tsx';
import { api, json } from '../api.ts';
import { issueChoices } from '../forms/choices.ts';
import { usePages } from '../pages/use-pages.ts';
import { linkTo } from '../route.ts';
import { Failure } from '../controls/Failure.tsx';
import { Field } from '../controls/Field.tsx';
import { useLoad } from '../controls/use-load.ts';
import { Progress } from './Progress.tsx';
import { Review } from './Review.tsx';
import './send.css';
import { hasStep, isUnfinished, Unfinished } from './Unfinished.tsx';

/** Stands for no issue in the screen's address. No id has a dot at its start. */
export const siteOnly = '.site';

/** The review of an issue, or else how far sending has got. */
export function Send({ subject }: { subject: string }): JSX.Element {
  const { pages = [], isFresh, error } = usePages();
  const issues = pages.filter(({ kind, withheld }) => kind === 'issue' && withheld !== 'secret');
  const last = useLoad(() => json(api.send.run.$get()), []);
  const [picked, setPicked] = useState(subject);
  const run = last.value?.run;
  // Another tab or a terminal may start sending, too.
  useEffect(() => {
    const timer = setTimeout(last.reload, run?.isRunning ? 400 : 3000);
    return () => clearTimeout(timer);
  }, [last.value, last.error]);
  // A run that ended before this screen opened is shown only if it is unfinished, and no other issue was asked for.
  const isFollowing = useRef(false);
  const isAskedFor = !subject || subject === (run?.issue?.id ?? siteOnly);
  if (run && isUnfinished(run) && (run.isRunning || isAskedFor)) isFollowing.current = true;
  function follow(): void {
    isFollowing.current = true;
    last.reload();
  }
  function pick(id: string): void {
    // Going to the address would make the screen anew, and take the focus from the list.
    history.replaceState(null, '', linkTo('send', id));
    setPicked(id);
  }

  if (run && isFollowing.current) return <Progress run={run} lost={last.error} onChanged={last.reload} />;
  if (!isFresh || !last.value) return <Failure error={error ?? last.error} />;
  const wanted = picked || (issues[0]?.id ?? siteOnly);
  const chosen = issues.some(({ id }) => id === wanted) ? wanted : siteOnly;
  return (
    <div class="send">
      <h1>Review and send</h1>
      <Unfinished />
      {run && !isUnfinished(run) && hasStep(run, ...channels) && (
        <p class="meta">Last time, {run.issue ? `“${run.issue.title}”` : 'a correction'} went out in full.</p>
      )}
      {chosen !== wanted && (
        <p class="notice">That issue is marked secret or is no longer there, so it can’t be sent.</p>
      )}
      <Field label="What to send">
        {(control) => (
          <select {...control} value={chosen} onChange={({ currentTarget }) => pick(currentTarget.value)}>
            <option value={siteOnly}>Corrections only: update the site, and tell nobody</option>
            {issueChoices(issues).map(([id, words]) => (
              <option value={id}>{words}</option>
            ))}
          </select>
        )}
      </Field>
      <Examples />
      <Review key={chosen} issue={chosen === siteOnly ? undefined : chosen} onStarted={follow} />
    </div>
  );
}
