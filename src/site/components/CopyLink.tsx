/** @jsxImportSource preact */
import { Component, type JSX } from 'preact';
import { t } from '../../language/browser.ts';
import { announce } from '../client/announce.ts';
import { sharedUrl } from '../client/root.ts';
import { selectOnFocus } from './select-on-focus.ts';

interface Props {
  link(): string;
}

/** A button that copies a link. A site served without HTTPS has no clipboard, so there it shows the link instead. */
export class CopyLink extends Component<Props, { outcome?: 'copied' | 'shown' }> {
  private async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(sharedUrl(this.props.link()));
      this.setState({ outcome: 'copied' });
      announce(t('Link copied'));
    } catch {
      this.setState({ outcome: 'shown' });
      announce(t('Copy the link from the next field'));
    }
  }

  render({ link }: Props): JSX.Element {
    const { outcome } = this.state;
    return (
      <>
        <button type="button" class="copy" onClick={() => this.copy()}>
          {outcome === 'copied' ? t('Link copied') : t('Copy link')}
        </button>
        {outcome === 'shown' && (
          <input readOnly aria-label={t('Link to copy')} value={sharedUrl(link())} {...selectOnFocus} />
        )}
      </>
    );
  }
}
