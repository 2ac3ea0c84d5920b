import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { commands, commandsFor, keyLabel } from './commands/index.ts';
import type { Command, Editor } from './handle.ts';

/** Arrow keys, Home and End move among an element's buttons. */
function moveFocus(event: TargetedKeyboardEvent<HTMLElement>): void {
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const to = { ArrowRight: at + 1, ArrowDown: at + 1, ArrowLeft: at - 1, ArrowUp: at - 1, Home: 0, End: -1 }[
    event.key
  ];
  if (to === undefined) return;
  event.preventDefault();
  buttons.at(to % buttons.length)?.focus();
}

/** The commonest commands as buttons, and all of them in a menu. It is one stop for Tab. */
export function Toolbar({ editor }: { editor: Editor }): JSX.Element {
  const menu = useRef<HTMLDivElement>(null);
  const [offered, setOffered] = useState(commands);
  function run(command: Command): void {
    menu.current!.hidePopover();
    editor.view.focus();
    command.run(editor);
  }
  function prepare(): void {
    const { bottom, left } = menu.current!.previousElementSibling!.getBoundingClientRect();
    menu.current!.style.cssText = `--top: ${bottom}px; --left: ${left}px`;
    setOffered(commandsFor(editor));
  }
  return (
    <>
      <div class="toolbar" role="toolbar" aria-label="Formatting" onKeyDown={moveFocus}>
        {commands
          .filter(({ button }) => button)
          .map((command, index) => (
            <button
              class="quiet"
              tabIndex={index === 0 ? 0 : -1}
              aria-label={command.title}
              title={command.title + (command.key ? ` (${keyLabel(command.key)})` : '')}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => run(command)}
            >
              {command.button}
            </button>
          ))}
        <button class="quiet" tabIndex={-1} popovertarget="commands" onClick={prepare}>
          More <span aria-hidden="true">▾</span>
        </button>
      </div>
      <div ref={menu} id="commands" class="command-menu" popover="auto" onKeyDown={moveFocus}>
        {[...new Set(offered.map(({ group }) => group))].map((name) => (
          <div role="group" aria-label={name}>
            <p class="kicker">{name}</p>
            {offered
              .filter(({ group }) => group === name)
              .map((command) => (
                <button class="quiet" autofocus={command === offered[0]} onClick={() => run(command)}>
                  {command.title} {command.key && <span class="meta">{keyLabel(command.key)}</span>}
                </button>
              ))}
          </div>
        ))}
      </div>
    </>
  );
}
