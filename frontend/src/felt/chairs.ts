/** Where a chair stands, in hundredths of the drawing's width and height. */
export type Spot = readonly [x: number, y: number];

// The dealer sits at the bottom, with seat 1 on their left. Listed for the left half, which the right mirrors.
// prettier-ignore
const LEFT_HALF: readonly (readonly Spot[])[] = [
  [[10.5, 52]],
  [[12, 70], [29, 14]],
  [[25, 88], [10.5, 50], [33, 14]],
  [[29, 90], [10.5, 65], [11, 32], [36, 14]],
  [[29, 90], [10.5, 67], [10.5, 41], [20.5, 14], [40, 14]],
];
// The same beside a chair straight across from the dealer.
// prettier-ignore
const LEFT_OF_CENTRE: readonly (readonly Spot[])[] = [
  [[10.5, 58]],
  [[16, 80], [16, 24]],
  [[27, 89], [10.5, 55], [21, 17]],
  [[29, 90], [10.5, 67], [10.5, 38], [27, 14]],
  [[29, 90], [10.5, 68], [10.5, 43], [11, 18], [30.5, 14]],
];

function mirrored(left: readonly Spot[], centre: Spot | null): Spot[] {
  const right = left.map(([x, y]): Spot => [100 - x, y]).reverse();
  return [...left, ...(centre ? [centre] : []), ...right];
}

/** The chairs of a table lying across the screen, in seat order. */
export function chairsAcross(count: number): Spot[] {
  const odd = count % 2 === 1;
  return mirrored((odd ? LEFT_OF_CENTRE : LEFT_HALF)[Math.floor(count / 2) - 1] ?? [], odd ? [50, 14] : null);
}

/** The chairs of a table standing upright, as on a phone. */
export function chairsUpright(count: number): Spot[] {
  const odd = count % 2 === 1;
  const side = Math.ceil(count / 2) - 1;
  const column = Array.from({ length: side }, (_, place): Spot => [15, 97 - ((place + 0.5) * 78) / side]);
  return odd ? mirrored(column, [50, 10]) : mirrored([...column, [33, 10]], null);
}
