// What is part of a student's work, and what is not.
import { isCode } from '@robotwar/programs/internal/loading';
import { listedFile, type ListedFile } from './listed-file.ts';

/** What operating systems, editors and package managers leave behind. */
const CLUTTER =
  /^(\.(?!\.$).*|__MACOSX|node_modules|__pycache__|site-packages|CMakeFiles|Thumbs\.db|desktop\.ini)$/is;
/** A person with one name often has a full stop for the other. */
const MOODLE_STUDENT = /^\.[^_].*_\d+_assignsubmission_/s;
/** Reports, media and build products, which no robot or agent needs. */
const UNNEEDED =
  /\.(pdf|docx?|odt|pptx?|png|jpe?g|gif|heic|mp4|mov|mkv|avi|webm|o|obj|class|pyc|exe|pdb|ilk|dll)$/i;

export const isClutter = (name: string): boolean =>
  CLUTTER.test(name) && !MOODLE_STUDENT.test(name);
export const isUnneeded = (name: string): boolean => UNNEEDED.test(name);
export const isSource = (name: string): boolean =>
  isCode(name) || /\.(h|hh|hpp|hxx|inl|tpp)$/i.test(name);

const SIGN_OF_ENVIRONMENT =
  /^(|.*?\/)(?:pyvenv\.cfg$|(?:bin|Scripts)\/activate_this\.py$|(conda-meta)(?:\/|$))/s;
/** Only these go, since students also keep their own code in such a folder. */
const PART_OF_VENV =
  /^(bin|Scripts|Lib|lib64|Include|share|etc|pyvenv\.cfg|(lib|include)\/(python|pypy|site)[\d.]*)(\/|$)/;
const PART_OF_CONDA = /^(?!src\/)[^/]+\//;

/** Leaves out Python's virtual environments, whatever their names, but for their bare folders. */
export function withoutEnvironments(files: readonly ListedFile[]): ListedFile[] {
  const environments = new Map<string, RegExp>();
  for (const { path } of files) {
    const [, folder, conda] = SIGN_OF_ENVIRONMENT.exec(path.join('/')) ?? [];
    if (folder !== undefined) environments.set(folder, conda ? PART_OF_CONDA : PART_OF_VENV);
  }
  return files.flatMap((file) => {
    let folder = '';
    for (const [depth, name] of file.path.entries()) {
      if (environments.get(folder)?.test(file.path.slice(depth).join('/')))
        return depth === 0 ? [] : listedFile(file.path.slice(0, depth), { isFolder: true });
      folder += `${name}/`;
    }
    return file;
  });
}
