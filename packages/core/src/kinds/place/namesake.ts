// A name that holds a place's, such as "The Siege of Harrowmere", follows when the place is renamed.
import type { Amendment } from "../../pipeline/amendment";
import type { WriteInput } from "../../pipeline/kind";
import { nameIn, wordsPattern } from "../../text/mentions";
import { capitalise } from "../../text/words";

const NAMESAKE = "namesake";

export function noteNamesake({ name, ledger }: WriteInput, place: string): void {
  if (name.includes(place)) ledger.settle(NAMESAKE, place, []);
}

export function followNamesake(
  named: Amendment<{ id: string; kind: string; name: string }>,
  placeId: string | undefined,
): void {
  const was = named.input.story?.details?.[NAMESAKE];
  const now = nameIn(named.input.cast.nameOf(placeId ?? "") ?? "", "inline");
  if (typeof was !== "string" || !now || was === now || named.isEdited("name")) return;
  const renamed = named.now.name?.replace(new RegExp(wordsPattern([was]), "u"), () => now).replace(/^The the /, "The ");
  named.set("name", renamed && capitalise(renamed));
  named.setDetail(NAMESAKE, now);
}
