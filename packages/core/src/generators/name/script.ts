import type { Tongue } from "../../naming/tongue";
import type { Random } from "../../random/random";
import type { BannedWords } from "../../text/banned-words";
import type { Speaker } from "../../text/grammar";
import type { Facts } from "../../text/table";
import { grammar } from "./grammar";

type TableName = keyof typeof grammar.pools;

const TRIES_AROUND_BANNED_WORDS = 40;

/**
 * The lines that are true of one category. Names in a batch share nearly all their facts, so each table is dealt as a
 * single deck, and a batch sees every line of it before one comes back.
 */
export class Script {
  private readonly decks = new Map<Tongue, Partial<Record<TableName, readonly string[]>>>();

  constructor(
    private readonly facts: Facts,
    private readonly banned: BannedWords | undefined,
  ) {}

  say(table: TableName, tongue: Tongue, speaker: Speaker, random: Random): string {
    const lines = this.linesOf(table, tongue);
    let line = random.deal(lines, table);
    let said = speaker.fill(line, random);
    // When every line holds a banned word, the last one goes on to the pipeline's check, which names the word.
    for (let tries = 0; this.banned?.firstIn(said) && tries < TRIES_AROUND_BANNED_WORDS; tries++) {
      line = random.pick(lines);
      said = speaker.fill(line, random);
    }
    grammar.onLine?.(table, line);
    return said;
  }

  private linesOf(table: TableName, tongue: Tongue): readonly string[] {
    let decks = this.decks.get(tongue);
    if (!decks) {
      decks = {};
      this.decks.set(tongue, decks);
    }
    decks[table] ??= (
      grammar.tableNamed(table)?.decksFor({ ...this.facts, culture: tongue.samples ? undefined : tongue.id }) ?? []
    ).flatMap(({ lines, weight }) => Array.from({ length: weight / lines.length }, () => lines).flat());
    return decks[table];
  }
}
