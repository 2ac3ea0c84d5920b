import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Run } from '../../../publishing/send/run.ts';
import type { StepName } from '../../../publishing/send/steps.ts';
import { api, json } from '../api.ts';
import { useLoad } from '../controls/use-load.ts';
import { linkTo } from '../route.ts';

export const isUnfinished = ({ steps }: Run): boolean => steps.some(({ state }) => state !== 'done');

export const hasStep = ({ steps }: Run, ...names: StepName[]): boolean =>
  steps.some(({ name }) => names.includes(name));

/** Says so if the last sending was stopped or failed, since its issue looks the same as one that went out. */
export function Unfinished(): JSX.Element | null {
  const { value, reload } = useLoad(() => json(api.send.run.$get()), []);
  const run = value?.run;
  useEffect(() => {
    if (!run?.isRunning) return undefined;
    const timer = setTimeout(reload, 3000);
    return () => clearTimeout(timer);
  }, [value]);
  if (!run || !isUnfinished(run)) return null;
  return (
    <p class="notice">
      {run.issue ? `“${run.issue.title}”` : 'Your correction'}{' '}
      {run.isRunning ? 'is being sent.' : 'hasn’t gone out in full.'}{' '}
      <a href={linkTo('send')}>See what is left</a>
    </p>
  );
}
