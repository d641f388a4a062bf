import { typescript } from '../../editor/extensions.ts';

/** The code with another name for one of its classes. Imports, comments and strings stay as they are. */
export function renameClass(code: string, old: string, name: string): string {
  const places: number[] = [];
  typescript.language.parser.parse(code).iterate({
    enter({ name: node, from, to }) {
      const isName = /^(Variable|Type)(Name|Definition)$/.test(node);
      if (isName && code.slice(from, to) === old) places.push(from);
      return node !== 'ImportDeclaration';
    },
  });
  return code.replaceAll(old, (found, at: number) => (places.includes(at) ? name : found));
}
