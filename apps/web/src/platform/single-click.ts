/** For a button whose second press would undo or repeat the first: a double click counts once. */
export function singleClick(action: () => unknown): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail < 2) action();
  };
}
