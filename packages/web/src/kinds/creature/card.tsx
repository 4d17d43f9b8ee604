import type { Creature } from "@pcg-forge/core";
import { counted } from "@pcg-forge/core/basics";
import { Star, Users } from "lucide-react";
import {
  dotted,
  each,
  Fact,
  FactRow,
  Fields,
  More,
  RecordSection,
  Rows,
  Section,
  StatTiles,
  said,
  type ViewProps,
} from "../../cards/parts";
import { Text } from "../../cards/text";
import { figure } from "../../ui/format";
import { iconOfCreature } from "./icons";

const TRAITS = { weaknesses: "Weak to", resistances: "Resists", senses: "Senses" } as const;

/** A stat block. */
export function CreatureView({ resource: creature, full }: ViewProps<Creature>) {
  const Icon = iconOfCreature(creature);
  const { tier, size, family, level, attacks, phases, tactics, experience } = creature;
  const traits = Object.entries(TRAITS).flatMap(([field, title]) => {
    const values = creature[field as keyof typeof TRAITS];
    return values.length > 0 ? [[title, values.map(said).join(", ")] as const] : [];
  });
  return (
    <>
      <header className="flex gap-3.5">
        <span className="grid size-13 shrink-0 place-items-center rounded-lg border bg-pit/60">
          <Icon className="size-6!" />
        </span>
        <div className="flex-1 self-center">
          <h3 className="heading text-xl/6">
            <Text at="name" />
          </h3>
          <p className="mt-1 text-xs text-soft">
            {dotted(`Level ${level} ${said(tier)}`, `${said(size)} ${said(family)}`, said(tactics.role))}
          </p>
        </div>
      </header>
      <StatTiles stats={creature.stats} />
      <p className="text-soft">
        <Text at="description" />
      </p>
      <Section title="Attacks" when={attacks.length > 0}>
        <ul className="space-y-1">
          {each(attacks, ({ damage, element, reach, cooldown }, i) => (
            <li>
              <b className="font-semibold">
                <Text at={["attacks", i, "name"]} />
              </b>{" "}
              <span className="text-xs text-soft">
                {dotted(
                  `${figure(damage)} ${element ?? "damage"}`,
                  reach,
                  cooldown > 0 && `waits ${counted(cooldown, "round")}`,
                )}
              </span>
            </li>
          ))}
        </ul>
      </Section>
      <Section title="Phases" when={phases.length > 0}>
        {each(phases, ({ below, damage_multiplier }, i) => (
          <p className="text-soft">
            <b className="font-semibold text-warn">
              Below {Math.round(below * 100)}%, damage ×{damage_multiplier}:
            </b>{" "}
            <Text at={["phases", i, "description"]} />
          </p>
        ))}
      </Section>
      <Rows rows={traits} />
      {creature.lore && (
        <p className="border-l-2 pl-3 font-display text-[0.9375rem] text-[#e3cf9f] italic">
          <Text at="lore" />
        </p>
      )}
      <RecordSection title="Attributes" at="custom_attributes" />
      <More title="Tactics, range and drops" open={full}>
        <RecordSection title="Tactics" at="tactics" />
        <Section title="In the Game">
          <Fields only={["body", "habitats", "place_ids", "loot_table_id", "icon", "scene"]} />
        </Section>
      </More>
      <div className="mt-auto">
        <FactRow>
          <Fact icon={Users}>
            {tactics.group[1] === 1 ? "Met alone" : `Met in groups of ${[...new Set(tactics.group)].join(" to ")}`}
          </Fact>
          <Fact icon={Star}>{figure(experience)} experience</Fact>
        </FactRow>
      </div>
    </>
  );
}
