export const heir = (name: string, parent: string, body = '') =>
  `import { ${parent} } from '@robotwar/core';\nexport class ${name} extends ${parent} { ${body} }`;
export const words = (line: string) => line.split(' ');
