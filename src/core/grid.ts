/** A square's number in reading order: `y * size + x`, with the origin at the top left. */
export type Square = number;

/** Column and row, or an offset in columns and rows. x grows rightwards and y downwards. */
export type Point = readonly [x: number, y: number];

export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < length; number++) numbers.push(number);
  return numbers;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function squareAt([x, y]: Point, size: number): Square {
  return y * size + x;
}

export function pointOf(square: Square, size: number): Point {
  return [square % size, Math.floor(square / size)];
}

export function isOnGrid([x, y]: Point, size: number): boolean {
  return x >= 0 && x < size && y >= 0 && y < size;
}

export function areDistinct(squares: readonly Square[]): boolean {
  return squares.every((square, index) => squares.indexOf(square) === index);
}

/** The up to eight squares around one, in reading order. */
export function around(square: Square, size: number): Square[] {
  const [x, y] = pointOf(square, size);
  return range(9)
    .map((index): Point => [x + (index % 3) - 1, y + Math.floor(index / 3) - 1])
    .filter((point, index) => index !== 4 && isOnGrid(point, size))
    .map((point) => squareAt(point, size));
}

/** The ways to pick `k` things out of `n`. */
export function choose(n: number, k: number): number {
  if (k < 0 || k > n) return 0;
  return k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k;
}
