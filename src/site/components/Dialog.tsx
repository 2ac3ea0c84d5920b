/** @jsxImportSource preact */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ignoreSecondTap, useSecondTapGuard } from './second-tap.ts';

interface Props {
  label: string;
  /** Called when the player closes it with Escape or the phone's Back gesture. */
  onDismiss(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ label, onDismiss, children }: Props): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const guarded = useSecondTapGuard('open', 'closed');
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    dialog.showModal();
    return () => {
      // Closing it, rather than just removing it, gives the focus back to the button that opened it.
      dialog.close();
      ignoreSecondTap();
    };
  }, []);
  return (
    <dialog
      ref={ref}
      class="form-dialog"
      aria-label={label}
      onClose={({ currentTarget }) => currentTarget.isConnected && onDismiss()}
    >
      <div class={guarded ? 'no-taps' : ''}>{children}</div>
    </dialog>
  );
}
