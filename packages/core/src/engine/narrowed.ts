/** Those that pass each test in turn. A test that none would pass is skipped, so the earlier tests count for more. */
export function narrowed<T>(list: readonly T[], tests: readonly ((entry: T) => boolean)[]): readonly T[] {
  let left = list;
  for (const test of tests) {
    if (left.length < 2) break;
    const passing = left.filter(test);
    if (passing.length > 0) left = passing;
  }
  return left;
}
