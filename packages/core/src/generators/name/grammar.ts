import { Grammar } from "../../text/grammar";
import { personCustom, personOrigin, unknownOrigin } from "./data/person-customs";
import { personHook } from "./data/person-hooks";
import { founderOrigin, thingCustom, thingOrigin } from "./data/thing-customs";
import { thingHook } from "./data/thing-hooks";

export const grammar = new Grammar({
  personOrigin,
  personCustom,
  personHook,
  thingOrigin,
  founderOrigin,
  thingCustom,
  thingHook,
  unknownOrigin,
});
