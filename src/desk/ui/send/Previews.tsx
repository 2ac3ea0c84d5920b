import type { JSX } from 'preact';
import type { Previews as Shown } from '../../../publishing/send/previews.ts';

/** The e-mail and the Discord post, as they will look. */
export function Previews({ email, post, from }: Shown & { from?: string }): JSX.Element {
  return (
    <div class="previews">
      <section>
        <h2>The e-mail</h2>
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
      <section>
        <h2>The Discord post</h2>
        <div class="post">
          <p class="post-author">{post.newsletter}</p>
          <p class={post.link ? 'post-title linked' : 'post-title'}>{post.title}</p>
          {post.summary && <p>{post.summary}</p>}
          {post.picture && <img src={post.picture} alt="The issue’s first picture" />}
          <p class="meta">{post.dateline}</p>
        </div>
        <p class="meta">
          {post.link
            ? `It links to ${post.link} and pings nobody.`
            : 'It gets a link and a picture once the site has an address.'}
        </p>
      </section>
    </div>
  );
}
