/** How long a service may stay silent, in milliseconds. */
export function patience(): number {
  return (Number(process.env.QUESTCRIER_TIMEOUT) || 60) * 1000;
}
