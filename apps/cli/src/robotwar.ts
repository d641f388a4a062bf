#!/usr/bin/env node
import { reportFailure } from './io/errors.ts';
import { main } from './commands/main.ts';

// Users' code can throw outside its turn, from a promise or a timer.
process.on('uncaughtException', (failure) => {
  // A screen listens too, and gives the terminal back before it reports.
  if (process.listenerCount('uncaughtException') === 1) process.exit(reportFailure(failure));
});

process.exitCode = await main(process.argv.slice(2));
