import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Previews as Shown } from '../../../publishing/send/previews.ts';
import { TextBox } from '../forms/Controls.tsx';

interface Props extends Shown {
  from?: string;
  /** The GM's own words for Discord. */
  message: string;
  onMessage(message: string): void;
}

/** The e-mail and the Discord post, as they will look. */
export function Previews({ emails, post, from, message, onMessage }: Props): JSX.Element {
  const [chosen, choose] = useState<string>();
  const email = emails.find(({ whose }) => whose === chosen) ?? emails[0]!;
  return (
    <div class="previews">
      <section>
        <h2>The e-mail</h2>
        {(emails.length > 1 || !post) && (
          <div class="view-switch" role="group" aria-label="Whose e-mail">
            {emails.map((each) => (
              <button aria-pressed={each === email} onClick={() => choose(each.whose)}>
                {each.whose}
              </button>
            ))}
          </div>
        )}
        <div class="letter">
          <p>
            {from && <span class="meta">From {from}</span>}
            <strong>{email.subject}</strong>
          </p>
          {/* The sandbox runs no script and opens no window, so its links lead nowhere. */}
          <iframe
            title="The e-mail’s text"
            sandbox=""
            srcdoc={email.html.replace('<head>', '<head><base target="_blank">')}
          />
        </div>
      </section>
      {post && (
        <section>
          <h2>The Discord post</h2>
          <div class="post">
            {post.newsletter && <p class="post-author">{post.newsletter}</p>}
            <p class={post.link ? 'post-title linked' : 'post-title'}>{post.title}</p>
            {post.summary && <p>{post.summary}</p>}
            {post.picture && <img src={post.picture} alt="The issue’s first picture" />}
            {post.dateline && <p class="meta">{post.dateline}</p>}
          </div>
          <p class="meta">
            {!post.newsletter && 'The site is private, so the post has nothing of the campaign in it. '}
            {post.link
              ? `It links to ${post.link} and pings nobody.`
              : 'It gets a link and a picture once the site has an address.'}
          </p>
          <TextBox
            long
            label="Your own words, above the post"
            hint="Optional. Everyone in the channel can read them."
            value={message}
            onChange={onMessage}
          />
        </section>
      )}
    </div>
  );
}
