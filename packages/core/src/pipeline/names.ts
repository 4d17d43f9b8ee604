/** Names in use, without regard to case. This is all that a stream remembers of earlier resources. */
export class TakenNames {
  private readonly names = new Set<string>();

  constructor(names: Iterable<string> = []) {
    for (const name of names) this.add(name);
  }

  has(name: string): boolean {
    return this.names.has(name.toLowerCase());
  }

  add(name: string): void {
    this.names.add(name.toLowerCase());
  }

  delete(name: string): void {
    this.names.delete(name.toLowerCase());
  }
}
