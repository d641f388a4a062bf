import { BUILT_IN_TYPES, yieldsName } from '@robotwar/core/internal/robots';
import type { Entrant } from '@robotwar/programs/internal/loading';

/** Distinct names: the class's, with the file added where that is not enough. */
export function entrantNames(entrants: readonly Entrant[]): string[] {
  const labels = entrants.map(({ typeName, file }) => {
    const isShared =
      (Object.hasOwn(BUILT_IN_TYPES, typeName) && !yieldsName(typeName)) ||
      entrants.some((other) => other.typeName === typeName && other.file?.path !== file?.path);
    return file && isShared ? `${typeName} (${file.path})` : typeName;
  });
  return labels.map((label, index) => {
    const copy = labels.slice(0, index).filter((other) => other === label).length;
    return copy === 0 ? label : `${label} #${copy + 1}`;
  });
}
