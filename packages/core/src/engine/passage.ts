/** After this many sentences without the name, it is used again. */
const LONGEST_RUN = 2;
/** The forms that make a sentence about a role, where a possessive only points to someone or something else. */
const LEADING_FORMS = [undefined, "full", "introduced", "they", "subject", "object"];
const NAMING_FORMS = [undefined, "full", "introduced"];

const BYSTANDER = "";

/** The roles in one sentence, and those among them that it is about. */
interface Named {
  roles: readonly string[];
  leads: readonly string[];
}

const NOBODY: Named = { roles: [], leads: [] };

/**
 * Lines that are read one after another. It follows which roles each sentence of their templates names, so that
 * `{villain.again}` is a pronoun only where nobody else could claim it.
 */
export class Passage {
  private sentence = 0;
  /** Whom the open sentence has named, and whom the last one did. */
  private open: Named = NOBODY;
  private last: Named = NOBODY;
  private isOpen = false;
  /** The sentence in which each role's name last stood. */
  private lastNamed = new Map<string, number>();

  /**
   * @param strangers The roles that are given their full name where they first appear.
   * @param pronounOf A role's pronoun. With it, a "he" is no rival for a "she".
   */
  constructor(
    private readonly strangers: readonly string[] = [],
    private readonly pronounOf: (role: string) => string = () => "",
  ) {}

  /** The form to use in place of the one that the template asks for. */
  formFor(role: string, asked: string | undefined, isOwner: boolean): string | undefined {
    let form = asked;
    const namedIn = this.lastNamed.get(role);
    if (form === "again")
      form =
        namedIn !== undefined && this.sentence - namedIn <= LONGEST_RUN && this.isClear(role) ? "subject" : undefined;
    if (form === undefined && namedIn === undefined && this.strangers.includes(role)) form = "full";
    if (NAMING_FORMS.includes(form)) this.lastNamed.set(role, this.sentence);
    const { roles, leads } = this.open;
    const isLeading = !isOwner && LEADING_FORMS.includes(form);
    this.open = { roles: [...roles, role], leads: isLeading ? [...leads, role] : leads };
    this.isOpen = true;
    return form;
  }

  /** Takes a template's own words, for the sentences that they end. */
  pass(words: string): void {
    this.isOpen = true;
    for (let at = 0; at < words.length; at++) {
      const mark = words[at];
      if ((mark !== "." && mark !== "!" && mark !== "?") || (words[at + 1] ?? " ") !== " ") continue;
      [this.last, this.open] = [this.open, NOBODY];
      this.isOpen = at + 2 < words.length;
      this.sentence++;
    }
  }

  /** The line that was just said ends on someone who has no role. */
  addBystander(): void {
    const sentence = this.isOpen ? "open" : "last";
    this[sentence] = { ...this[sentence], roles: [...this[sentence].roles, BYSTANDER] };
  }

  /** Gives a way back to this point, for a line that may be thrown away. */
  bookmark(): () => void {
    const [state, names] = [{ ...this }, [...this.lastNamed]];
    return () => Object.assign(this, state, { lastNamed: new Map(names) });
  }

  /** Whether this sentence, or else the last, is about the role and nobody who could take the same pronoun. */
  private isClear(role: string): boolean {
    const isRival = (other: string): boolean =>
      other !== role && (other === BYSTANDER || this.pronounOf(other) === this.pronounOf(role));
    const { open, last } = this;
    if (open.roles.some(isRival)) return false;
    // A reader cannot tell an invented name's gender, and gives the pronoun to whoever began the sentence.
    if (open.leads.length > 0) return open.leads[0] === role;
    return last.leads.includes(role) && !last.roles.some(isRival);
  }
}
