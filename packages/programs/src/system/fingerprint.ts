/** A short digest of JSON data. Windows and Unix line ends in its texts count as the same. */
export function fingerprintOf(data: unknown): string {
  const json = JSON.stringify(data, (_, value: unknown) =>
    typeof value === 'string' ? value.replaceAll('\r\n', '\n') : value,
  );
  // Loaded here, so that commands which need no digest start sooner.
  const { createHash } = process.getBuiltinModule('node:crypto');
  return createHash('sha256').update(json).digest('hex').slice(0, 16);
}
