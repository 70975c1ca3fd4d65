// Made-up houses and the small models that the figures fit. A house is [area, price].

export const AREA = { label: "area", range: [30, 210] };
export const PRICE = { label: "price", range: [0, 600] };

export const times = (n, make) => Array.from({ length: n }, (_, index) => make(index));
export const mean = (items, of) => items.reduce((sum, item, i) => sum + of(item, i), 0) / items.length;
export const mse = (houses, predict) => mean(houses, ([x, y]) => (predict(x) - y) ** 2);

/** Uniform numbers from a seed (Mulberry32), so that everyone sees the same figure. */
export function random(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(seed ^ (seed >>> 15), seed | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

export const straightPrice = (area) => 60 + 2 * area;
export const wavyPrice = (area) => straightPrice(area) + 55 * Math.sin(area / 17);

/** Houses from small to large, with normal noise on their prices. */
export function market(seed, n, truePrice, noise) {
  const draw = random(seed);
  const normal = () => Math.sqrt(-2 * Math.log(1 - draw())) * Math.cos(2 * Math.PI * draw());
  const areas = times(n, (index) => 40 + (160 * (index + draw())) / n);
  return areas.map((area) => [area, truePrice(area) + noise * normal()]);
}

export function fitLine(houses) {
  const [meanX, meanY] = [0, 1].map((column) => mean(houses, (house) => house[column]));
  const spread = mean(houses, ([x]) => (x - meanX) ** 2);
  const w = mean(houses, ([x, y]) => (x - meanX) * (y - meanY)) / spread;
  return (x) => meanY + w * (x - meanX);
}

/** A regression tree on houses that are sorted by area. */
export function fitTree(houses, depth) {
  const n = houses.length;
  const average = mean(houses, ([, y]) => y);
  let best = { gain: 0 };
  for (let size = 1, excess = 0; depth > 0 && size < n; size++) {
    excess += houses[size - 1][1] - average;
    const gain = excess ** 2 / (size * (n - size));
    if (houses[size - 1][0] < houses[size][0] && gain > best.gain) best = { gain, size };
  }
  if (!best.size) return () => average;
  const threshold = (houses[best.size - 1][0] + houses[best.size][0]) / 2;
  const left = fitTree(houses.slice(0, best.size), depth - 1);
  const right = fitTree(houses.slice(best.size), depth - 1);
  return (x) => (x <= threshold ? left : right)(x);
}

/** Keeps the last result, so that a slider that only picks from it stays smooth. */
export function remembered(compute) {
  let last;
  return (...settings) => {
    if (last?.key !== String(settings)) last = { key: String(settings), value: compute(...settings) };
    return last.value;
  };
}
