#!/usr/bin/env node
import { reportFailure } from './io/errors.ts';
import { createProgram } from './commands/program.ts';

// Users' code can throw outside its turn, from a promise or a timer.
process.on('uncaughtException', (failure) => {
  // A screen listens too, and gives the terminal back before it reports.
  if (process.listenerCount('uncaughtException') === 1) process.exit(reportFailure(failure));
});

try {
  await (await createProgram()).parseAsync();
} catch (failure) {
  process.exitCode = reportFailure(failure);
}
