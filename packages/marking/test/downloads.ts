// Downloads of a class, as the platforms make them.
import { gzipSync } from 'node:zlib';
import { zipSync, type Zippable } from 'fflate';
import { pack, type Header } from 'tar-stream';

export type Files = Record<string, string | Uint8Array>;

export const heirOf = (parent: string, body = '', name = 'Mine') =>
  `import { ${parent} } from '@robotwar/core';\nexport class ${name} extends ${parent} {\n${body}\n}\n`;

export function zipOf(files: Files, others: Zippable = {}) {
  const bytes = Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]);
  return zipSync({ ...Object.fromEntries(bytes), ...others });
}

export async function tarOf(files: Files, others: (Partial<Header> & { name: string })[] = []) {
  const tar = pack();
  for (const [name, content] of Object.entries(files)) tar.entry({ name }, Buffer.from(content));
  for (const header of others) tar.entry(header);
  tar.finalize();
  const chunks = [];
  for await (const chunk of tar) chunks.push(chunk as Buffer);
  return gzipSync(Buffer.concat(chunks));
}

type Naming = (student: string, id: number, file: string) => string;

export const LAYOUTS: Record<string, Naming> = {
  Moodle: (student, id, file) => `${student}_${id}_assignsubmission_file_/${file}`,
  'flat Moodle': (student, id, file) => `${student}_${id}_assignsubmission_file_${file}`,
  Canvas: (student, id, file) => `${student}_${id}_${1000 + id}_${file}`,
  Blackboard: (student, _, file) => `Week_3_${student}_attempt_2026-03-01-23-59-00_${file}`,
  plain: (student, _, file) => `submissions/${student}/${file}`,
};

export function laidOut(naming: Naming, students: Record<string, Files>): Files {
  const files = Object.entries(students).flatMap(([student, own], index) =>
    Object.entries(own).map(([file, content]) => [naming(student, index + 1, file), content]),
  );
  return Object.fromEntries(files);
}
