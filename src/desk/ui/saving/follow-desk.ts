import { onEvent } from '../events.ts';
import { key } from '../key.ts';
import { seal, unseal } from './seal.ts';

const name = 'questcrier-desk-port';

function advertise(seconds: number): void {
  document.cookie = `${name}=${seal(location.port)}; Path=/desk/; SameSite=Strict; Max-Age=${seconds}`;
}

function advertised(): string | undefined {
  return unseal(new RegExp(`${name}=([^;]+)`).exec(document.cookie)?.[1] ?? '');
}

/**
 * Takes a tab whose desk has stopped to the port where it has come back. A tab that is connected says where in a
 * cookie. `mayLeave` is asked first.
 */
export function followDesk(mayLeave: () => boolean): void {
  let timer: number | undefined;
  onEvent(({ type }) => {
    if (type === 'connected') {
      advertise(120);
      timer = window.setInterval(() => advertise(120), 30_000);
    } else if (type === 'disconnected') {
      clearInterval(timer);
      const port = advertised();
      if (port === location.port) advertise(0);
      else if (port && mayLeave())
        location.replace(`//${location.hostname}:${port}/desk/?key=${key}${location.hash}`);
    }
  });
}
