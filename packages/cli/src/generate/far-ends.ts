import { counted, isPerson, linksIn, type Resource } from "@pcg-forge/core";
import type { Forge } from "@pcg-forge/sdk";
import { type Destination, output } from "../output";
import { say } from "../terminal";
import type { CommandRequest } from "./request";

/** Notes the new people who know one of the cast. A command never changes the files that it reads. */
export class FarEnds {
  private readonly cast: Resource[];
  private readonly people: Set<string>;
  private readonly known = new Set<string>();
  private readonly made: Resource[] = [];

  constructor(
    private readonly request: CommandRequest,
    private readonly destination: Destination | undefined,
  ) {
    this.cast = (request.cast ?? []) as Resource[];
    this.people = new Set(this.cast.flatMap(({ id, kind }) => (isPerson(kind) ? id : [])));
  }

  note(resource: Resource): void {
    if (this.people.size === 0 || !isPerson(resource.kind)) return;
    const links = linksIn(resource).filter(({ id }) => this.people.has(id));
    for (const { id } of links) this.known.add(id);
    if (links.length > 0 && this.destination) this.made.push(resource);
  }

  async finish(forge: Forge): Promise<void> {
    const { cast, made, request, destination, known } = this;
    if (destination) await output(await forge.updateCast(cast, made, { setting: request.setting }), destination);
    else if (known.size > 0)
      say(
        `They know ${counted(known.size, "character")} of the cast. --cast-out FILE writes the cast with its side of that.`,
      );
  }
}
