import type { Schema } from "../api";
import { chips } from "../kit";

type Level = Schema<"Level">;

/** "Level 4", then "Break after level 4". */
export function levelNames(levels: readonly Level[]): string[] {
  let number = 0;
  return levels.map((level) => (level.is_break ? `Break after level ${number}` : `Level ${++number}`));
}

export const blinds = (level: Level) => `${chips(level.small_blind ?? 0)} / ${chips(level.big_blind ?? 0)}`;

export const stakes = (level: Level) =>
  level.is_break ? "Break" : blinds(level) + (level.ante ? `, ante ${chips(level.ante)}` : "");
