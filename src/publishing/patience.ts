/** How long a service may stay silent, in milliseconds. */
export function patience(): number {
  return (Number(process.env.QUESTCRIER_TIMEOUT) || 60) * 1000;
}

/** What to tell the GM when a service asks for this many seconds of quiet. */
export function tryAgainIn(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return `Try again in ${minutes > 1 ? `${minutes} minutes` : 'a minute'}.`;
}
