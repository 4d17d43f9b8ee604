import type { StoryPool } from "../story";
export const STORIES: readonly StoryPool[] = [{ stories: [["Back Pay", "", "{Who} took {them} in place of {few} months' wages. {He} always said that {he} had the better of the deal."]] }];
