/** The value of "12.5", "12,50" or "1,000.00". Undefined for any other text. */
export function numberIn(cell: string): number | undefined {
  const text = cell.replace(/\s/g, '').replace(/^([1-9])[.,](?=\d{3}([.,]\d+)?$)/, '$1');
  return /^-?\d+([.,]\d+)?$/.test(text) ? Number(text.replace(',', '.')) : undefined;
}

/** That of the first cell which has one. */
export function decimalSignIn(cells: readonly string[]): string | undefined {
  return cells.map((cell) => /^-?[\d.,]*\d([.,])(\d\d?|\d{4,})$/.exec(cell)?.[1]).find(Boolean);
}
