import { StreamLanguage } from '@codemirror/language';

/** Colours only. What a scenario means is for the parser to say. */
export const scenarioLanguage = StreamLanguage.define({
  token(stream) {
    const startsLine = stream.string.slice(0, stream.pos).trim() === '';
    if (stream.eatSpace()) return null;
    if (stream.match(/^(#|\/\/).*/)) return 'comment';
    if (startsLine && stream.match(/^(team\b[^:#]*|[a-z ]+):/i)) return 'keyword';
    if (stream.match(/^(-?\d+|random)\b/i)) return 'number';
    stream.match(/^\S[^\s,]*/);
    // As in "Generic Robot Kidd", where a name still follows.
    if (startsLine) stream.match(/^ +(ro)?bot(?=\s+(?!random\b)[^\s\d(-])/i);
    return startsLine ? 'typeName' : null;
  },
  languageData: { commentTokens: { line: '#' } },
});
