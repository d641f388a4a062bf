// Made by build/embed.ts.

/** QuickJS as WebAssembly, with counters added. */
declare module 'embedded:quickjs' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** The script of that name in guest/, with all that it imports. `whole-` sets `WHOLE_LIBRARY`. */
declare module 'embedded:*' {
  const script: string;
  export default script;
}
