import { useEffect } from 'preact/hooks';
import type { DeskEvent } from '../desk.ts';
import { key } from './key.ts';

/** The server's events, and the coming and going of the server itself. After `connected`, anything may have changed. */
export type TabEvent = DeskEvent | { type: 'connected' } | { type: 'disconnected' };

const listeners = new Set<(event: TabEvent) => void>();

/** Gives the way to stop listening. */
export function onEvent(listener: (event: TabEvent) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useEvents(listener: (event: TabEvent) => void): void {
  useEffect(() => onEvent(listener), [listener]);
}

export function connect(): void {
  const tell = (event: TabEvent): void => listeners.forEach((listener) => listener(event));
  const socket = new WebSocket(`ws://${location.host}/desk/events`, ['desk', key]);
  socket.onopen = () => tell({ type: 'connected' });
  socket.onmessage = ({ data }) => tell(JSON.parse(data));
  socket.onclose = () => {
    tell({ type: 'disconnected' });
    setTimeout(connect, 1000);
  };
}
