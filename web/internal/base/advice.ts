// What the embed tells a site's developer about a mistake.

export const warn = (message: string) => console.warn(`Gardenling: ${message}`);

/** For the page-only script. */
export const warnOfNoGarden = (what: string) =>
  warn(`${what} needs the garden, which is only in the whole script, gardenling.js.`);

function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (const letter of from) {
    const above = row;
    row = [above[0]! + 1];
    for (let column = 0; column < to.length; column++) {
      row.push(Math.min(row[column]! + 1, above[column + 1]! + 1, above[column]! + +(letter !== to[column])));
    }
  }
  return row[to.length]!;
}

/** Such as `"telscope" is not a gift. Did you mean "telescope"?` */
export function unknownName(given: string, kind: string, known: readonly string[]): string {
  const name = given.slice(0, 60);
  const small = name.toLowerCase();
  // A word of the name ("can" for "watering-can") is as good as one slip.
  const distances = known.map((candidate) =>
    candidate.split('-').includes(small) ? 1 : editDistance(small, candidate.toLowerCase()),
  );
  return `"${name}" is not a ${kind}. Did you mean "${known[distances.indexOf(Math.min(...distances))]}"?`;
}
