import { expose } from 'comlink';
import { LanguageService } from './language-service.ts';

const files = import.meta.glob<string>(
  [
    '../../../node_modules/typescript/lib/lib.{es5,es201?,es201?.*,es202[0-3],es202[0-3].*,decorators,decorators.*}.d.ts',
    '../../../../../packages/{core,wumpus}/dist/*.d.ts',
    '!**/*.full.d.ts',
  ],
  { query: '?raw', import: 'default', eager: true, exhaustive: true },
);

const declarations = Object.entries(files).map(([path, text]) => [
  path.replace(/^.*\/typescript\/lib/, '').replace(/^.*\/(\w+)\/dist/, '/@robotwar/$1'),
  text,
]);

expose(new LanguageService(Object.fromEntries(declarations)));
