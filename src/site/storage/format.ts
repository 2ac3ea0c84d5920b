/** A kind of thing that the browser keeps, and that a player can take away as a file. */
export interface Format<T extends object> {
  name: string;
  version: number;
  empty: T;
  /** Takes this version or any earlier one, and gives nothing for what is malformed. */
  read(saved: Record<string, unknown>): T | undefined;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function encode<T extends object>({ name, version }: Format<T>, data: T): string {
  return JSON.stringify({ questcrier: name, version, ...data });
}

export function decode<T extends object>(format: Format<T>, text: string): T | 'unreadable' | 'newer' {
  let saved: unknown;
  try {
    saved = JSON.parse(text);
  } catch {
    return 'unreadable';
  }
  if (!isRecord(saved) || saved.questcrier !== format.name || typeof saved.version !== 'number') {
    return 'unreadable';
  }
  return saved.version > format.version ? 'newer' : (format.read(saved) ?? 'unreadable');
}
