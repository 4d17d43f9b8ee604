import { defineSection } from "../../content/section";
import { Grammar } from "../../engine/grammar";
import { Table } from "../../engine/table";
import type { EventsData } from "./pack-schema";

export type EventStory = EventsData["stories"][number];

export interface Events {
  data: EventsData;
  grammar: Grammar;
  stories: Table<EventStory>;
}

export const eventsSection = defineSection({
  name: "events",
  compile: (data: EventsData): Events => ({
    data,
    grammar: new Grammar(data.lines),
    stories: new Table(data.stories.map((story) => ({ ...story, when: { ...story.when, outcome: story.outcome } }))),
  }),
  rules: async () => (await import("./pack-schema")).rules,
});
