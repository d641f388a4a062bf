import { parseEdition, parseReading } from '@robotwar/core/internal/referee';

/** The options that `referee` and `mark --simulators` share. */
export const REFEREE_OPTIONS = {
  '--edition <year>': {
    help: 'Check the rules of 2024 or of 2025. The default is the edition that a simulator plays.',
    parse: parseEdition,
  },
  '--reading <answers>': {
    help: 'Where the assignment is unclear, accept only these answers, such as step=round,lives=3.',
    parse: parseReading,
  },
};
