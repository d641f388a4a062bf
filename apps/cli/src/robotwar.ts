#!/usr/bin/env node
import { reportFailure } from './io/errors.ts';
import { createProgram } from './program.ts';

try {
  await createProgram().parseAsync();
} catch (failure) {
  process.exitCode = reportFailure(failure);
}
