import { expect, test } from 'vitest';
import { renameClass } from './rename-class.ts';

test('a class and its uses are renamed, but no import, comment, string or property', () => {
  const codeWith = (name: string) => `import { Terminator as Base } from '@robotwar/core';
// Terminator
export class ${name} extends Base {
  twin?: ${name};
  onFire() { this.say('Terminator' + ${name}.name + this.Terminator); }
}`;
  expect(renameClass(codeWith('Terminator'), 'Terminator', 'T2')).toBe(codeWith('T2'));
});
