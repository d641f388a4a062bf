import { createHash } from 'node:crypto';

/** A short digest of JSON data. Windows and Unix line ends in its texts count as the same. */
export function fingerprintOf(data: unknown): string {
  const json = JSON.stringify(data, (_, value: unknown) =>
    typeof value === 'string' ? value.replaceAll('\r\n', '\n') : value,
  );
  return createHash('sha256').update(json).digest('hex').slice(0, 16);
}
