import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tally } from '../../../base/tally.ts';
import type { Service } from '../../../publishing/accounts.ts';
import type { Review } from '../../../publishing/send/review.ts';
import { type Channel, channels, stepTitles } from '../../../publishing/send/steps.ts';
import { api } from '../api.ts';
import { Failure } from '../controls/Failure.tsx';
import { useAction } from '../controls/use-action.ts';
import { serviceNames, SetUp } from './set-up/SetUp.tsx';

const serviceOf = { deploy: 'github', mail: 'mail', announce: 'discord' } as const;

/** Whether it is set up, and has something still to do. */
export function isOpen({ setUp, isForEveryone, mail, discord }: Review, channel: Channel): boolean {
  if (channel === 'deploy') return setUp.host !== undefined;
  if (channel === 'mail') return mail !== undefined && mail.due + mail.cutOff > 0;
  return Boolean(isForEveryone && setUp.discord) && discord !== 'sent';
}

function describe({ setUp, url, issue, isForEveryone, mail, discord }: Review, channel: Channel): string {
  if (channel === 'deploy')
    return setUp.host ? `At ${url ?? setUp.host}` : 'Not set up. GitHub gives you a site for free.';
  if (!setUp[serviceOf[channel]]) return 'Not set up.';
  if (!issue) return 'Not for a correction.';
  if (channel === 'announce' && !isForEveryone) return 'Not for an issue that only some readers get.';
  if (channel === 'announce')
    return discord === 'sent' ? 'Already posted, so not again.' : `As ${setUp.discord?.name}`;
  const [due, had] = [mail!.due + mail!.cutOff, mail!.had].map((player) => tally({ player }));
  return [
    due && `To ${due}.`,
    mail!.readers.length > 0 && `Their own edition goes to ${mail!.readers.join(', ')}.`,
    had && `${had} already had it, and won’t get it again.`,
    ...mail!.leftOut,
  ]
    .filter(Boolean)
    .join(' ');
}

async function downloadZip(): Promise<void> {
  const href = URL.createObjectURL(await (await api.send.zip.$post()).blob());
  Object.assign(document.createElement('a'), { href, download: 'site.zip' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function ZipButton(): JSX.Element {
  const { isBusy, error, run } = useAction();
  return (
    <>
      <button aria-busy={isBusy} onClick={() => run(downloadZip)}>
        {isBusy ? 'Making the site…' : 'Download the site as a zip'}
      </button>
      <Failure error={error} />
    </>
  );
}

interface Props {
  review: Review;
  goes(channel: Channel): boolean;
  onChoose(channel: Channel, isOn: boolean): void;
  onSetUp(): void;
}

/** The site, mail and Discord: whether each is used this time, and the way to set it up. */
export function Destinations({ review, goes, onChoose, onSetUp }: Props): JSX.Element {
  const [service, setService] = useState<Service>();
  return (
    <section>
      <h2>Where it goes</h2>
      <ul class="destinations">
        {channels.map((channel) => (
          <li>
            <label class="choice">
              <input
                type="checkbox"
                checked={goes(channel)}
                disabled={!isOpen(review, channel)}
                onChange={({ currentTarget }) => onChoose(channel, currentTarget.checked)}
              />
              <span>
                {stepTitles[channel]} <span class="meta">{describe(review, channel)}</span>
              </span>
            </label>
            <button
              class={review.setUp[serviceOf[channel]] && 'quiet'}
              onClick={() => setService(serviceOf[channel])}
            >
              {review.setUp[serviceOf[channel]] ? 'Change' : 'Set up'} {serviceNames[serviceOf[channel]]}
            </button>
          </li>
        ))}
      </ul>
      <details>
        <summary>Use another host</summary>
        <p>
          The zip holds the players’ site and nothing else. Upload what is in it to any host of plain files,
          in place of the old ones.{' '}
          {review.publishes && 'This issue is still a draft: publish it first, and the zip will have it.'}
        </p>
        <ZipButton />
      </details>
      {service && <SetUp service={service} onSaved={onSetUp} onClose={() => setService(undefined)} />}
    </section>
  );
}
